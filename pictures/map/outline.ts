import type { Location, ProvinceId } from '../../diplomacy/map/provinces.ts';
import type { Point } from './geometry.ts';

export interface Lettering {
  /** The middle of the block of text. */
  readonly at: Point;
  readonly lines: readonly string[];
}

export interface Stand {
  readonly at: Point;
  /** Where a dislodged unit is pushed to. */
  readonly aside: Point;
}

/** A province's shape, and the room found in it for a unit, a centre and a name. */
export interface Outline {
  readonly id: ProvinceId;
  readonly stands: Readonly<Record<Location, Stand>>;
  readonly centre: Point | null;
  readonly short: Lettering;
  readonly full: Lettering;
  /** The full name, where no unit takes up the best of the room. */
  readonly vacant: Lettering;
  readonly path: string;
}
