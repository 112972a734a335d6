import { neighbours } from '../../diplomacy/map/borders.ts';
import { type ProvinceId, provinceAt } from '../../diplomacy/map/provinces.ts';
import type { Unit } from '../../diplomacy/map/unit.ts';
import { compareNames } from '../../diplomacy/names.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { centresOf, type Position, unitsOf } from '../position.ts';

interface Straggler {
  readonly unit: Unit;
  /** Null if its power owns no centre. */
  readonly distance: number | null;
}

/**
 * The order in which units go when their power orders too few removals:
 * the farthest from any centre that it owns, then fleets before armies, then by province name.
 */
export function farthestFirst(position: Position, power: Power): Straggler[] {
  const distances = distancesFrom(centresOf(position, power));
  return unitsOf(position, power)
    .map((unit) => ({ unit, distance: distances.get(unit.province) ?? null }))
    .sort(
      (a, b) =>
        (b.distance ?? 0) - (a.distance ?? 0) ||
        Number(b.unit.type === 'F') - Number(a.unit.type === 'F') ||
        compareNames(provinceAt(a.unit.province).name, provinceAt(b.unit.province).name),
    );
}

/** Steps over land and sea alike. */
function distancesFrom(centres: readonly ProvinceId[]): Map<ProvinceId, number> {
  const distances = new Map(centres.map((centre) => [centre, 0]));
  for (const [province, distance] of distances) {
    for (const next of neighbours(province)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}
