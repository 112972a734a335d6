import { fleetLocations, type Location, type ProvinceId, provinceAt } from '../diplomacy/map/provinces.ts';
import { stepsFrom, type Unit, type UnitType } from '../diplomacy/map/unit.ts';
import type { Power } from '../diplomacy/variant.ts';
import type { Phase } from './phase.ts';
import { POWERS, type Position } from './position.ts';
import { adjustmentDue, freeHomeCentres } from './rules/adjustments.ts';
import { convoyDestinations, possibleRoutes } from './rules/convoy-routes.ts';

export interface UnitChoices {
  readonly power: Power;
  readonly type: UnitType;
  readonly location: Location;
  /** Where it may move without a convoy, or retreat. Empty in winter. */
  readonly moves: readonly Location[];
  /** For an army, each place to which it could be carried, with every sea whose fleet may be ordered to help. */
  readonly convoys: Readonly<Record<ProvinceId, readonly ProvinceId[]>>;
}

export interface OrderChoices {
  /** The units that take orders in this phase. In winter, those of powers that must remove. */
  readonly units: readonly UnitChoices[];
  /** The units that may be built. */
  readonly builds: readonly Pick<Unit, 'power' | 'type' | 'location'>[];
}

/** Plain data for a page. A unit may support into any province among its `moves`. */
export function orderChoices(position: Position, { kind }: Phase): OrderChoices {
  if (kind === 'movement') {
    return {
      units: position.units.map((unit) => choices(unit, stepsFrom(unit), convoysFor(unit, position))),
      builds: [],
    };
  }
  if (kind === 'retreats') {
    const waiting = position.dislodged.filter(({ retreats }) => retreats.length > 0);
    return { units: waiting.map(({ unit, retreats }) => choices(unit, retreats, {})), builds: [] };
  }
  const removable = position.units.filter(({ power }) => adjustmentDue(position, power) < 0);
  return {
    units: removable.map((unit) => choices(unit, [], {})),
    builds: POWERS.flatMap((power) => buildsFor(power, position)),
  };
}

function choices(
  { power, type, location }: Unit,
  moves: readonly Location[],
  convoys: UnitChoices['convoys'],
): UnitChoices {
  return { power, type, location, moves, convoys };
}

function convoysFor({ type, province }: Unit, position: Position): UnitChoices['convoys'] {
  const destinations = type === 'A' ? convoyDestinations(position, province) : [];
  return Object.fromEntries(
    destinations.map((to) => [to, [...new Set(possibleRoutes(position, province, to).flat())]]),
  );
}

function buildsFor(power: Power, position: Position): OrderChoices['builds'] {
  if (adjustmentDue(position, power) <= 0) return [];
  return freeHomeCentres(position, power).flatMap((centre) => [
    { power, type: 'A' as const, location: centre },
    ...fleetLocations(provinceAt(centre)).map((location) => ({ power, type: 'F' as const, location })),
  ]);
}
