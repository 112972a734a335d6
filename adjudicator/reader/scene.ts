import type { Unit } from '../../diplomacy/map/unit.ts';
import type { Power } from '../../diplomacy/variant.ts';
import type { PhaseKind } from '../phase.ts';
import type { Position } from '../position.ts';

/** What an order is read against. Other powers' orders are no part of it. */
export interface Scene {
  readonly position: Position;
  readonly phase: PhaseKind;
  readonly power: Power;
  /** The language of the orders. The default is English. */
  readonly language?: string | undefined;
}

/** The units to which the writer may give orders. */
export function ownUnits({ position, phase, power }: Scene): Unit[] {
  const units = phase === 'retreats' ? position.dislodged.map(({ unit }) => unit) : position.units;
  return units.filter((unit) => unit.power === power);
}
