import type { Turn } from '../../adjudicator/adjudicate.ts';
import type { Move, Order, UnitOrder } from '../../adjudicator/order.ts';
import { orderChoices } from '../../adjudicator/order-choices.ts';
import { occupants, type Position, unitsOf } from '../../adjudicator/position.ts';
import { adjustmentDue } from '../../adjudicator/rules/adjustments.ts';
import { convoyDestinations, possibleRoutes } from '../../adjudicator/rules/convoy-routes.ts';
import { faultIn } from '../../adjudicator/rules/legality.ts';
import { neighbours } from '../../diplomacy/map/borders.ts';
import { CENTRES, type ProvinceId, provinceOf } from '../../diplomacy/map/provinces.ts';
import { stepsFrom, type Unit, unitAt } from '../../diplomacy/map/unit.ts';
import { type Random, shuffled } from '../../diplomacy/random.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { pick } from './handwriting.ts';

/** Legal orders from a player who heads for other people's centres, and helps its own attacks. */
export function botOrders(power: Power, { phase, position }: Turn, random: Random): Order[] {
  if (phase.kind === 'movement') return manoeuvres(power, position, random);
  if (phase.kind === 'retreats') {
    const waiting = position.dislodged.filter(
      ({ unit, retreats }) => unit.power === power && retreats.length > 0,
    );
    return waiting.map(({ unit, retreats }): Order => {
      const to = random() < 0.9 ? pick(retreats, random) : undefined;
      return to ? { kind: 'retreat', unit, to } : { kind: 'disband', unit };
    });
  }
  const due = adjustmentDue(position, power);
  if (due < 0)
    return shuffled(unitsOf(position, power), random)
      .slice(0, -due)
      .map((unit) => ({ kind: 'disband', unit }));
  const sites = shuffled(
    orderChoices(position, phase).builds.filter((build) => build.power === power),
    random,
  );
  const oneEach = new Map(
    sites.map(({ type, location }) => [provinceOf(location), unitAt(power, type, location)]),
  );
  return [...oneEach.values()].slice(0, due).map((unit) => ({ kind: 'build', unit }));
}

function manoeuvres(power: Power, position: Position, random: Random): UnitOrder[] {
  const distances = distancesToPrizes(power, position);
  const orders = new Map<ProvinceId, UnitOrder>();
  const isFree = (province: ProvinceId): boolean =>
    occupants(position).get(province)?.power === power && !orders.has(province);
  for (const unit of shuffled(unitsOf(position, power), random)) {
    if (orders.has(unit.province)) continue;
    const given = [...orders.values()];
    const isOnPrize = distances.get(unit.province) === 0;
    const support = random() < 0.7 ? supportFor(unit, given, position) : undefined;
    const crossing = random() < 0.5 && !isOnPrize ? convoyFor(unit, position, isFree, distances) : [];
    const alone = isOnPrize ? undefined : advance(unit, given, distances, random);
    const chosen: UnitOrder[] = crossing.length > 0 ? crossing : [support ?? alone ?? { kind: 'hold', unit }];
    for (const order of chosen) orders.set(order.unit.province, order);
  }
  return [...orders.values()];
}

function distancesToPrizes(power: Power, { centres }: Position): Map<ProvinceId, number> {
  const distances = new Map(
    CENTRES.filter((centre) => centres[centre] !== power).map((centre) => [centre, 0]),
  );
  for (const [province, distance] of distances) {
    for (const next of neighbours(province)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

function supportFor(unit: Unit, given: readonly UnitOrder[], position: Position): UnitOrder | undefined {
  const isContested = (to: string): boolean =>
    (occupants(position).get(provinceOf(to))?.power ?? unit.power) !== unit.power;
  return given
    .filter((order) => order.kind === 'hold' || (order.kind === 'move' && isContested(order.to)))
    .map(
      (order): UnitOrder => ({
        kind: 'support',
        unit,
        target: order.unit,
        to: order.kind === 'move' ? order.to : null,
      }),
    )
    .find((support) => faultIn(support, position, 'movement') === null);
}

function convoyFor(
  army: Unit,
  position: Position,
  isFree: (sea: ProvinceId) => boolean,
  distances: Map<ProvinceId, number>,
): UnitOrder[] {
  const prizes =
    army.type === 'A'
      ? convoyDestinations(position, army.province).filter((to) => distances.get(to) === 0)
      : [];
  for (const to of prizes) {
    const route = possibleRoutes(position, army.province, to).find((seas) => seas.every(isFree));
    if (!route) continue;
    const fleets = route.flatMap((sea) => occupants(position).get(sea) ?? []);
    const convoys = fleets.map((unit): UnitOrder => ({ kind: 'convoy', unit, target: army, to }));
    return [{ kind: 'move', unit: army, to, viaConvoy: true }, ...convoys];
  }
  return [];
}

function advance(
  unit: Unit,
  given: readonly UnitOrder[],
  distances: Map<ProvinceId, number>,
  random: Random,
): Move | undefined {
  const taken = given.map((order) => (order.kind === 'move' ? provinceOf(order.to) : order.unit.province));
  const [best] = stepsFrom(unit)
    .filter((to) => !taken.includes(provinceOf(to)))
    .map((to) => ({ to, cost: (distances.get(provinceOf(to)) ?? 0) + random() * 1.5 }))
    .sort((a, b) => a.cost - b.cost);
  return best && { kind: 'move', unit, to: best.to, viaConvoy: false };
}
