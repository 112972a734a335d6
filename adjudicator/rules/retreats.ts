import { locationName, provinceOf } from '../../diplomacy/map/provinces.ts';
import { stepsFrom, type Unit, unitAt, unitName } from '../../diplomacy/map/unit.ts';
import { capitalised, type Message, say } from '../../words/message.ts';
import type { Order, Retreat, UnitOrder } from '../order.ts';
import type { Cause, OrderOutcome } from '../outcome.ts';
import { occupants, type Position } from '../position.ts';
import { ordersByProvince } from './forces.ts';
import type { Resolution } from './resolution.ts';

export function hasRetreats({ dislodged }: Position): boolean {
  return dislodged.some(({ retreats }) => retreats.length > 0);
}

export function retreatFault(order: Order, position: Position): Message | null {
  if (order.kind !== 'retreat' && order.kind !== 'disband') {
    return say('In a retreat phase a dislodged unit may only retreat or disband.');
  }
  const { unit } = order;
  const waiting = position.dislodged.find((other) => other.unit.province === unit.province);
  if (waiting?.unit.power !== unit.power)
    return say('{unit} is not dislodged.', { unit: capitalised(unitName(unit)) });
  if (order.kind === 'disband' || waiting.retreats.includes(order.to)) return null;
  const province = provinceOf(order.to);

  if (!stepsFrom(unit).includes(order.to))
    return say('{unit} cannot reach {place}.', {
      unit: capitalised(unitName(unit)),
      place: locationName(order.to),
    });
  if (occupants(position).has(province))
    return say('{province} is occupied.', { province: locationName(province) });
  if (province === waiting.from)
    return say('The attack came from {province}, so the unit cannot retreat there.', {
      province: locationName(province),
    });
  return say('{province} was left empty by a standoff, so no unit can retreat there.', {
    province: locationName(province),
  });
}

/** Units that retreat to the same province are all disbanded, as is a unit with no order. */
export function resolveRetreats(position: Position, orders: readonly Order[]): Resolution {
  const given = ordersByProvince(orders);
  const retreats = [...given.values()].filter((order) => order.kind === 'retreat');
  const units = [...position.units];
  const outcomes: OrderOutcome[] = [];
  for (const { unit, retreats: options } of position.dislodged) {
    const ordered = given.has(unit.province);
    if (!ordered && options.length === 0) continue;
    const order: UnitOrder = given.get(unit.province) ?? { kind: 'disband', unit };
    const rivals = order.kind === 'retreat' ? rivalsOf(order, retreats) : [];
    const succeeded = rivals.length === 0;
    if (order.kind === 'retreat' && succeeded) units.push(unitAt(unit.power, unit.type, order.to));
    outcomes.push({
      order,
      ordered,
      succeeded,
      cause: causeFor(order, rivals),
      dislodgedBy: null,
      route: [],
    });
  }
  return { units, dislodged: [], outcomes };
}

function rivalsOf(retreat: Retreat, retreats: readonly Retreat[]): Unit[] {
  return retreats
    .filter((other) => other !== retreat && provinceOf(other.to) === provinceOf(retreat.to))
    .map(({ unit }) => unit);
}

function causeFor(order: UnitOrder, rivals: readonly Unit[]): Cause {
  if (rivals.length > 0) return { kind: 'retreats-clashed', rivals };
  return { kind: order.kind === 'retreat' ? 'retreated' : 'disbanded' };
}
