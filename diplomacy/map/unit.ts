import { type Message, say } from '../../words/message.ts';
import type { ByPower, Power } from '../variant.ts';
import { armyNeighbours, fleetNeighbours } from './borders.ts';
import {
  findProvince,
  fleetLocations,
  type Location,
  locationName,
  type ProvinceId,
  provinceOf,
} from './provinces.ts';

export type UnitType = 'A' | 'F';

export interface Unit {
  readonly power: Power;
  readonly type: UnitType;
  readonly province: ProvinceId;
  /** The province, with the coast for a fleet where there are two. */
  readonly location: Location;
}

export function unitAt(power: Power, type: UnitType, location: Location): Unit {
  return { power, type, province: provinceOf(location), location };
}

export function canStand(type: UnitType, location: string): boolean {
  const province = findProvince(location);
  if (!province) return false;
  if (type === 'F') return fleetLocations(province).includes(location);
  return province.kind !== 'sea' && location === province.id;
}

/** Where a unit can go without a convoy. */
export function stepsFrom({ type, location }: Unit): readonly Location[] {
  return type === 'A' ? armyNeighbours(location) : fleetNeighbours(location);
}

/** Reads "F stp/nc" in any case. Null unless such a unit could stand there. */
export function parseUnit(power: Power, text: string): Unit | null {
  const type = text.charAt(0).toUpperCase();
  const location = text.slice(2).toLowerCase();
  if ((type !== 'A' && type !== 'F') || text.charAt(1) !== ' ') return null;
  return canStand(type, location) ? unitAt(power, type, location) : null;
}

/** Standard form: "F stp/nc". */
export function formatUnit({ type, location }: Unit): string {
  return `${type} ${location}`;
}

const OPENING: ByPower<string> = {
  austria: 'A bud, A vie, F tri',
  england: 'A lvp, F edi, F lon',
  france: 'A mar, A par, F bre',
  germany: 'A ber, A mun, F kie',
  italy: 'A rom, A ven, F nap',
  russia: 'A mos, A war, F sev, F stp/sc',
  turkey: 'A con, A smy, F ank',
};

export const UNITS_AT_OPENING: readonly Unit[] = Object.entries(OPENING).flatMap(([power, units]) =>
  units.split(', ').flatMap((text) => parseUnit(power, text) ?? []),
);

/** "the army in Paris" */
export function unitName({ type, location }: Unit): Message {
  const place = locationName(location);
  return type === 'A' ? say('the army in {place}', { place }) : say('the fleet in {place}', { place });
}
