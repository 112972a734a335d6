import { neighbours } from '../../diplomacy/map/borders.ts';
import { type ProvinceId, provinceAt } from '../../diplomacy/map/provinces.ts';
import { occupants, type Position } from '../position.ts';

/** The seas between two coastal provinces, in order. */
export type Route = readonly ProvinceId[];

/** Every route through the usable seas that needs each of its fleets, shortest first. */
export function convoyRoutes(
  from: ProvinceId,
  to: ProvinceId,
  isUsable: (sea: ProvinceId) => boolean,
): Route[] {
  if (from === to || provinceAt(from).kind !== 'coast' || provinceAt(to).kind !== 'coast') return [];
  const routes: Route[] = [];
  const sailOn = (behind: readonly ProvinceId[], here: ProvinceId): void => {
    for (const sea of neighbours(here)) {
      if (provinceAt(sea).kind !== 'sea' || !isUsable(sea)) continue;
      // A sea that touches an earlier stop would make the fleets between them needless.
      if (behind.some((stop) => stop === sea || neighbours(stop).includes(sea))) continue;
      if (neighbours(sea).includes(to)) routes.push([...behind, here, sea].slice(1));
      else sailOn([...behind, here], sea);
    }
  };
  sailOn([], from);
  return routes.sort((a, b) => a.length - b.length);
}

/** The routes that the fleets now at sea could provide, whatever they are ordered to do. */
export function possibleRoutes(position: Position, from: ProvinceId, to: ProvinceId): Route[] {
  const units = occupants(position);
  return convoyRoutes(from, to, (sea) => units.has(sea));
}

/** Everywhere that the fleets now at sea could carry an army. */
export function convoyDestinations(position: Position, from: ProvinceId): ProvinceId[] {
  const units = occupants(position);
  const reached = new Set([from]);
  const shores = new Set<ProvinceId>();
  for (const here of reached) {
    for (const next of neighbours(here)) {
      if (provinceAt(next).kind === 'sea') {
        if (units.has(next)) reached.add(next);
      } else if (here !== from && next !== from) shores.add(next);
    }
  }
  return [...shores].sort();
}
