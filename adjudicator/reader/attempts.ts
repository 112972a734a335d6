import {
  fleetLocations,
  HOME_CENTRES,
  type Location,
  type ProvinceId,
  provinceAt,
  provinceOf,
} from '../../diplomacy/map/provinces.ts';
import { stepsFrom, type Unit, type UnitType, unitAt } from '../../diplomacy/map/unit.ts';
import type { Order } from '../order.ts';
import { adjustmentDue } from '../rules/adjustments.ts';
import { convoyDestinations } from '../rules/convoy-routes.ts';
import type { Clause, Mention } from './clause.ts';
import { ownUnits, type Scene } from './scene.ts';
import type { Place } from './tokens.ts';

/** One way of taking a clause, legal or not. */
export interface Attempt {
  readonly order: Order;
  /** How far it is from what was written: misspellings, and wrong types or nationalities. */
  readonly strain: number;
}

interface Fit<T> {
  readonly value: T;
  readonly strain: number;
}

const WRONG_DETAIL = 0.1;

/** Every order that the clause could be, for units that exist. */
export function attemptsAt(clause: Clause, scene: Scene): Attempt[] {
  const action = clause.action === 'none' ? impliedAction(scene) : clause.action;
  if (action === 'waive') return [{ order: { kind: 'waive' }, strain: 0 }];
  if (action === 'build') return builds(clause.subject, scene);
  return unitsLike(clause.subject, ownUnits(scene)).flatMap(({ value: unit, strain }) =>
    ordersFor(unit, { ...clause, action }, scene).map(({ order, strain: more }) => ({
      order,
      strain: strain + more,
    })),
  );
}

/** What naming a unit and nothing else means. */
function impliedAction({ phase, position, power }: Scene): Clause['action'] {
  if (phase === 'adjustments') return adjustmentDue(position, power) < 0 ? 'disband' : 'build';
  return phase === 'movement' ? 'hold' : 'none';
}

/** With a place named, a wrong type or nationality does no harm. Without one they are all there is to go on. */
export function unitsLike({ type, power, place }: Mention, units: readonly Unit[]): Fit<Unit>[] {
  return units.flatMap((unit) => {
    const wrongDetails =
      Number(type !== null && type !== unit.type) + Number(power !== null && power !== unit.power);
    if (!place) return wrongDetails === 0 ? [{ value: unit, strain: 0 }] : [];
    const candidate = place.candidates.find(({ province }) => province === unit.province);
    return candidate ? [{ value: unit, strain: candidate.distance + wrongDetails * WRONG_DETAIL }] : [];
  });
}

function ordersFor(unit: Unit, clause: Clause, scene: Scene): Attempt[] {
  switch (clause.action) {
    case 'hold':
    case 'disband':
      return [{ order: { kind: clause.action, unit }, strain: 0 }];
    case 'move':
    case 'retreat':
      return moves(unit, clause, scene);
    case 'support':
      return supports(unit, clause, scene);
    case 'convoy':
      return unit.type === 'A' ? carriedArmy(unit, clause, scene) : convoys(unit, clause, scene);
    default:
      return [];
  }
}

function goalsOf(unit: Unit, place: Place | null, { position }: Scene): Fit<ProvinceId>[] {
  if (place) return place.candidates.map(({ province, distance }) => ({ value: province, strain: distance }));
  const overseas = unit.type === 'A' ? convoyDestinations(position, unit.province) : [];
  return [...new Set([...stepsFrom(unit).map(provinceOf), ...overseas])].map((value) => ({
    value,
    strain: 0,
  }));
}

/** Coasts matter only to a fleet, and only where there are two. Null for a coast that does not exist. */
function withCoast(type: UnitType, province: ProvinceId, coast: string | null): Location | null {
  const { coasts } = provinceAt(province);
  if (type === 'A' || coasts.length === 0 || coast === null) return province;
  return coasts.some((real) => real === coast) ? `${province}/${coast}` : null;
}

function moves(unit: Unit, { action, to: place, viaConvoy }: Clause, scene: Scene): Attempt[] {
  const isRetreat = action === 'retreat' || (scene.phase === 'retreats' && !viaConvoy);
  return goalsOf(unit, place, scene).flatMap(({ value: province, strain }) => {
    const named = withCoast(unit.type, province, place?.coast ?? null);
    if (named === null) return [];
    const reachable = stepsFrom(unit).filter((step) => step.startsWith(named));
    return (reachable.length > 0 ? reachable : [named]).map(
      (to): Attempt => ({
        order: isRetreat ? { kind: 'retreat', unit, to } : { kind: 'move', unit, to, viaConvoy },
        strain,
      }),
    );
  });
}

/** "A Lon convoy to Bel" is the army's own move. */
function carriedArmy(unit: Unit, clause: Clause, scene: Scene): Attempt[] {
  const { subject, target, to } = clause;
  if (!subject.place || (target.place && to) || !(target.place ?? to)) return convoys(unit, clause, scene);
  return moves(unit, { ...clause, action: 'move', to: to ?? target.place, viaConvoy: true }, scene);
}

function supports(unit: Unit, { target: mention, to: place }: Clause, scene: Scene): Attempt[] {
  return unitsLike(mention, scene.position.units).flatMap(({ value: target, strain }): Attempt[] => {
    const holding: Attempt = { order: { kind: 'support', unit, target, to: null }, strain };
    if (!place && mention.place) return [holding];
    const moving = goalsOf(target, place, scene).flatMap((goal): Attempt[] => {
      const to = withCoast(target.type, goal.value, place?.coast ?? null);
      return to === null
        ? []
        : [{ order: { kind: 'support', unit, target, to }, strain: strain + goal.strain }];
    });
    return place ? moving : [holding, ...moving];
  });
}

function convoys(unit: Unit, { target: mention, to: place }: Clause, scene: Scene): Attempt[] {
  return unitsLike(mention, scene.position.units).flatMap(({ value: target, strain }) =>
    goalsOf(target, place, scene).map(
      (goal): Attempt => ({
        order: { kind: 'convoy', unit, target, to: goal.value },
        strain: strain + goal.strain,
      }),
    ),
  );
}

/** Here the type does matter: a build of the wrong type fails. */
function builds({ type, place }: Mention, { power }: Scene): Attempt[] {
  const sites =
    place?.candidates ?? (HOME_CENTRES[power] ?? []).map((province) => ({ province, distance: 0 }));
  const coast = place?.coast ?? null;
  const types: UnitType[] = type ? [type] : coast ? ['F'] : ['A', 'F'];
  return sites.flatMap(({ province, distance }) =>
    types.flatMap((each) =>
      buildSites(each, province, coast).map(
        (location): Attempt => ({
          order: { kind: 'build', unit: unitAt(power, each, location) },
          strain: distance,
        }),
      ),
    ),
  );
}

function buildSites(type: UnitType, province: ProvinceId, coast: string | null): Location[] {
  const named = withCoast(type, province, coast);
  const isCoastLeftOpen = type === 'F' && named === province && provinceAt(province).coasts.length > 0;
  return isCoastLeftOpen ? fleetLocations(provinceAt(province)) : [named ?? province];
}
