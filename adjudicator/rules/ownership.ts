import { provinceAt } from '../../diplomacy/map/provinces.ts';
import type { Unit } from '../../diplomacy/map/unit.ts';
import type { Ownership } from '../position.ts';
import type { Capture } from '../report.ts';

/** A centre changes hands when another power's unit stands in it after the fall's retreats. */
export function capturesBy(units: readonly Unit[], centres: Ownership): Capture[] {
  return units
    .filter(({ province, power }) => provinceAt(province).centre && centres[province] !== power)
    .map(({ province, power }) => ({ centre: province, by: power, from: centres[province] ?? null }));
}

export function ownershipAfter(captures: readonly Capture[], centres: Ownership): Ownership {
  if (captures.length === 0) return centres;
  return { ...centres, ...Object.fromEntries(captures.map(({ centre, by }) => [centre, by])) };
}
