import { say } from '../../words/message.ts';
import type { Order, UnitOrder } from '../order.ts';
import type { Reading } from '../reading.ts';
import { matches } from '../rules/forces.ts';
import { followed } from './verdicts.ts';

/** Settles ambiguous orders by the same power's other orders, as long as one settles another. */
export function settleByOwnOrders(
  readings: readonly Reading[],
  ruled: ReadonlySet<Reading>,
): readonly Reading[] {
  if (!readings.some(({ verdict }) => verdict === 'ambiguous')) return readings;
  const known = readings.flatMap(({ order }) => (order && order.kind !== 'waive' ? [order] : []));
  const settled = readings.map((reading) => {
    if (reading.verdict !== 'ambiguous' || ruled.has(reading)) return reading;
    const [meaning, other] = narrowed(reading.meanings, known);
    return meaning && !other
      ? followed(reading.text, meaning, say('The same power’s other orders leave one meaning.'))
      : reading;
  });
  return settled.some((reading, index) => reading !== readings[index])
    ? settleByOwnOrders(settled, ruled)
    : readings;
}

/** Only what the orders say counts. That a meaning would bounce the writer's own unit does not. */
function narrowed(meanings: readonly Order[], known: readonly UnitOrder[]): readonly UnitOrder[] {
  const tests: ((meaning: UnitOrder) => boolean)[] = [
    (meaning) => !known.some(({ unit }) => unit.province === meaning.unit.province),
    (meaning) =>
      known.some((order) => matches(meaning, order) || (meaning.kind === 'move' && matches(order, meaning))),
    (meaning) => !known.some((order) => contradicts(meaning, order)),
  ];
  return tests.reduce(
    (left, test) => (left.some(test) ? left.filter(test) : left),
    meanings.filter((meaning) => meaning.kind !== 'waive'),
  );
}

function contradicts(help: UnitOrder, order: UnitOrder): boolean {
  return 'target' in help && help.target.province === order.unit.province && !matches(help, order);
}
