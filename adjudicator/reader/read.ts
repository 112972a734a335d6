import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import type { Reading } from '../reading.ts';
import { withinAllowance, withoutDoubleOrders } from './conflicts.ts';
import { readOrder } from './one-order.ts';
import { settleByOwnOrders } from './own-orders.ts';
import type { Scene } from './scene.ts';
import { splitOrders } from './split.ts';
import { parseOrder } from './standard-form.ts';
import { followed, unreadable } from './verdicts.ts';

/** For one power in one phase. */
export const MOST_ORDERS = 100;

/** The recorder's decision on an order as written. */
export interface OrderRuling {
  readonly text: string;
  /** In standard form, or null to leave the unit unordered. */
  readonly meaning: string | null;
}

const LONGEST_SHEET = 4000;

/** One power's orders from a text box, refusing what is too long to be stored. */
export function parseOrderSheet(
  text: string,
  field: string,
  language: string | undefined,
): Checked<string[]> {
  const orders = text.length > LONGEST_SHEET ? null : splitOrders(text, language);
  if (orders && orders.length <= MOST_ORDERS) return accept(orders);
  return refuse(
    'too-many-orders',
    field,
    say(
      'A power can have at most {orders} orders and {characters} characters. Enter only its orders for this phase.',
      { orders: MOST_ORDERS, characters: LONGEST_SHEET },
    ),
  );
}

/** Reads one power's orders, one to a text, giving a reading for each. It accepts any text. */
export function readOrders(
  texts: readonly string[],
  scene: Scene,
  rulings: readonly OrderRuling[] = [],
): readonly Reading[] {
  const ruled = new Set<Reading>();
  const alone = texts.slice(0, MOST_ORDERS).map((text) => {
    const reading = readOrder(text, scene);
    const ruling = rulings.find((other) => other.text === text);
    const overruled = ruling && applyRuling(reading, ruling, scene);
    if (overruled) ruled.add(overruled);
    return overruled ?? reading;
  });
  const together = settleByOwnOrders(alone, ruled);
  const readings =
    scene.phase === 'adjustments' ? withinAllowance(together, scene) : withoutDoubleOrders(together, ruled);
  if (texts.length <= MOST_ORDERS) return readings;
  const tooMany = say('Only a power’s first {count} orders are read.', { count: MOST_ORDERS });
  return [...readings, ...texts.slice(MOST_ORDERS).map((text) => unreadable(text, tooMany))];
}

/** A ruling lapses if a corrected position has made its meaning illegal. */
function applyRuling(reading: Reading, { meaning }: OrderRuling, scene: Scene): Reading | undefined {
  if (meaning === null) {
    const verdict = reading.order ? 'illegal' : reading.verdict;
    return { ...reading, verdict, order: null, reason: say('The recorder ruled that it is not followed.') };
  }
  const order = parseOrder(meaning, scene);
  if (!order) return undefined;
  const chosen = followed(reading.text, order, say('The recorder chose this meaning.'));
  return reading.meanings.length > 0 ? { ...chosen, meanings: reading.meanings } : chosen;
}
