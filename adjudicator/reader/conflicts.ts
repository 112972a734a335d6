import { locationName } from '../../diplomacy/map/provinces.ts';
import { stepsFrom, unitLabel } from '../../diplomacy/map/unit.ts';
import { say } from '../../words/message.ts';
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
        say('{unit} has {orders} different orders.', { unit: unitLabel(unit), orders: orders.length }),
      );
    if (distinct([order, ...orders]).length === 1) return reading;
    return illegal(
      text,
      say('The recorder chose another order for {unit}.', { unit: unitLabel(unit) }),
      unit,
    );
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
      return illegal(
        text,
        say('{nameOfPower} has no builds to waive.', { nameOfPower: nameOfPower(power) }),
        null,
      );
    if (unit && used.includes(unit.province)) {
      return illegal(
        text,
        say('An earlier order already deals with {location}.', { location: locationName(unit.province) }),
        unit,
      );
    }
    if (used.length === Math.abs(due)) {
      const allowance = formatCount(Math.abs(due), due > 0 ? 'build' : 'removal');
      return illegal(
        text,
        say('{nameOfPower} has only {allowance}, taken in the order written.', {
          nameOfPower: nameOfPower(power),
          allowance,
        }),
        unit,
      );
    }
    used.push(unit?.province);
    return reading;
  });
}
