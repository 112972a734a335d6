import { locationName } from '../../diplomacy/map/provinces.ts';
import { stepsFrom, unitName } from '../../diplomacy/map/unit.ts';
import { say, sentences } from '../../words/message.ts';
import { formatOrder, type Order } from '../order.ts';
import { nameOfPower } from '../position.ts';
import type { Reading } from '../reading.ts';
import { adjustmentDue } from '../rules/adjustments.ts';
import type { Scene } from './scene.ts';
import { ambiguous, illegal, unitOf } from './verdicts.ts';

/** Two different legal orders to one unit cancel each other, unless the recorder has ruled for one. */
export function withoutDoubleOrders(
  readings: readonly Reading[],
  ruled: ReadonlySet<Reading>,
): readonly Reading[] {
  return readings.map((reading) => {
    const { text, order, unit } = reading;
    if (!order || !unit) return reading;
    const isForUnit = (other: Reading): boolean =>
      other.order !== null && other.unit?.province === unit.province;
    if (!readings.some((other) => other !== reading && isForUnit(other))) return reading;
    const all = readings.filter(isForUnit);
    const standing = all.some((other) => ruled.has(other)) ? all.filter((other) => ruled.has(other)) : all;
    const orders = distinct(standing.flatMap((other) => other.order ?? []));
    if (orders.length > 1)
      return ambiguous(
        text,
        orders,
        say('There are {count} different orders for {unit}.', { unit: unitName(unit), count: orders.length }),
      );
    if (distinct([order, ...orders]).length === 1) return reading;
    return illegal(text, say('The recorder chose another order for {unit}.', { unit: unitName(unit) }), unit);
  });
}

function distinct(orders: readonly Order[]): Order[] {
  return [...new Map(orders.map((order) => [essence(order), order])).values()];
}

/** "Via convoy" adds nothing to a move that can go no other way. */
function essence(order: Order): string {
  const isOverseas = order.kind === 'move' && !stepsFrom(order.unit).includes(order.to);
  return formatOrder(isOverseas ? { ...order, viaConvoy: true } : order);
}

/** Builds and removals are taken in the order written, until as many as are due. */
export function withinAllowance(readings: readonly Reading[], { position, power }: Scene): Reading[] {
  const due = adjustmentDue(position, power);
  const used: (string | undefined)[] = [];
  return readings.map((reading) => {
    const { text, order } = reading;
    if (!order) return reading;
    const unit = unitOf(order);
    if (!unit && due <= 0)
      return illegal(text, say('{power} has no builds to waive.', { power: nameOfPower(power) }), null);
    if (unit && used.includes(unit.province)) {
      return illegal(
        text,
        say('There is already an order for {province}.', { province: locationName(unit.province) }),
        unit,
      );
    }
    if (used.length === Math.abs(due)) {
      const count = Math.abs(due);
      const cause =
        due > 0
          ? say('{power} has only {count, plural, one {# build} other {# builds}}.', {
              power: nameOfPower(power),
              count,
            })
          : say('{power} has only {count, plural, one {# removal} other {# removals}}.', {
              power: nameOfPower(power),
              count,
            });
      return illegal(text, sentences(cause, say('The orders that are written first count.')), unit);
    }
    used.push(unit?.province);
    return reading;
  });
}
