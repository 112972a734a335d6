import { kept } from '../diplomacy/kept.ts';
import { HOME_CENTRES, type Location, type ProvinceId } from '../diplomacy/map/provinces.ts';
import { UNITS_AT_OPENING, type Unit } from '../diplomacy/map/unit.ts';
import type { Counts } from '../diplomacy/result.ts';
import { STANDARD } from '../diplomacy/standard.ts';
import { byPower, type Power, powerName, powersOf } from '../diplomacy/variant.ts';
import type { Message } from '../words/message.ts';

/** The owner of each supply centre. Neutral centres are absent. */
export type Ownership = Readonly<Record<ProvinceId, Power>>;

export interface Dislodgement {
  /** Where it stood. */
  readonly unit: Unit;
  /** The attacker's province; null in a position set by hand. */
  readonly from: ProvinceId | null;
  /** Where it may retreat. With nowhere to go it is disbanded. */
  readonly retreats: readonly Location[];
}

export interface Position {
  /** One to a province at most. Dislodged units are not among them. */
  readonly units: readonly Unit[];
  readonly centres: Ownership;
  /** Units waiting to retreat. Empty except before a retreat phase. */
  readonly dislodged: readonly Dislodgement[];
}

export const POWERS: readonly Power[] = powersOf(STANDARD);

export const OPENING_POSITION: Position = {
  units: UNITS_AT_OPENING,
  centres: Object.fromEntries(
    Object.entries(HOME_CENTRES).flatMap(([power, centres]) => centres.map((centre) => [centre, power])),
  ),
  dislodged: [],
};

export function nameOfPower(power: Power): Message {
  return powerName(STANDARD, power);
}

export function unitsOf(position: Position, power: Power): Unit[] {
  return position.units.filter((unit) => unit.power === power);
}

export function centresOf({ centres }: Position, power: Power): ProvinceId[] {
  return Object.keys(centres)
    .filter((centre) => centres[centre] === power)
    .sort();
}

export function centreCounts(position: Position): Counts {
  return byPower(STANDARD, (power) => centresOf(position, power).length);
}

const byProvince = kept((units: readonly Unit[]) => new Map(units.map((unit) => [unit.province, unit])));

/** The unit in each occupied province. */
export function occupants({ units }: Position): ReadonlyMap<ProvinceId, Unit> {
  return byProvince(units);
}
