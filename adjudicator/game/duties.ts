import type { ProvinceId } from '../../diplomacy/map/provinces.ts';
import type { Unit } from '../../diplomacy/map/unit.ts';
import type { Power } from '../../diplomacy/variant.ts';
import type { Turn } from '../adjudicate.ts';
import { type Dislodgement, unitsOf } from '../position.ts';
import type { Reading } from '../reading.ts';
import { adjustmentDue, freeHomeCentres } from '../rules/adjustments.ts';

/** What one power must do in the current phase, and how far it has got. */
export interface Duty {
  readonly power: Power;
  readonly hasWork: boolean;
  /** The units that each need an order: all of them in a movement phase, or those that may retreat. */
  readonly units: readonly Unit[];
  readonly retreats: readonly Dislodgement[];
  /** No more than it has free home centres for. */
  readonly builds: number;
  readonly freeHomeCentres: readonly ProvinceId[];
  readonly removals: number;
  /** The orders so far, one to a line. */
  readonly text: string;
  readonly readings: readonly Reading[];
  /** Those of `units` with no order that will be followed. */
  readonly unordered: readonly Unit[];
  /** Orders still wanted: for units, or as builds or removals. */
  readonly outstanding: number;
}

export function dutyOf(power: Power, { phase, position }: Turn, readings: readonly Reading[]): Duty {
  const retreats = position.dislodged.filter((each) => each.unit.power === power && each.retreats.length > 0);
  const units = phase.kind === 'movement' ? unitsOf(position, power) : retreats.map(({ unit }) => unit);
  const due = phase.kind === 'adjustments' ? adjustmentDue(position, power) : 0;
  const free = due > 0 ? freeHomeCentres(position, power) : [];
  const builds = Math.min(Math.max(due, 0), free.length);
  const removals = Math.max(-due, 0);
  const given = readings.filter(({ order }) => order !== null);
  const unordered = units.filter(({ province }) => !given.some(({ unit }) => unit?.province === province));
  return {
    power,
    hasWork: units.length + builds + removals > 0,
    units,
    retreats,
    builds,
    freeHomeCentres: free,
    removals,
    text: readings.map(({ text }) => text).join('\n'),
    readings,
    unordered,
    outstanding: unordered.length + Math.max(builds + removals - given.length, 0),
  };
}
