import type { Unit } from '../../diplomacy/map/unit.ts';
import { anyOf, type Message, say } from '../../words/message.ts';
import type { Notation } from '../notation.ts';
import type { Order } from '../order.ts';
import type { Reading } from '../reading.ts';

const MOST_LISTED = 4;

export function unitOf(order: Order | null | undefined): Unit | null {
  return order && order.kind !== 'waive' ? order.unit : null;
}

/** Clear without a reason, repaired with one. */
export function followed(text: string, order: Order, reason: Message | null = null): Reading {
  return {
    text,
    verdict: reason === null ? 'clear' : 'repaired',
    order,
    reason,
    meanings: [order],
    unit: unitOf(order),
  };
}

export function ambiguous(text: string, meanings: readonly Order[], reason: Message): Reading {
  const unit = unitOf(meanings[0]);
  const isOneUnit = meanings.every((order) => unitOf(order)?.province === unit?.province);
  return { text, verdict: 'ambiguous', order: null, reason, meanings, unit: isOneUnit ? unit : null };
}

export function illegal(
  text: string,
  reason: Message,
  unit: Unit | null,
  suggestions: readonly Order[] = [],
): Reading {
  return { text, verdict: 'illegal', order: null, reason, meanings: suggestions, unit };
}

export function unreadable(text: string, reason: Message): Reading {
  return { text, verdict: 'unreadable', order: null, reason, meanings: [], unit: null };
}

export function couldMean(meanings: readonly Order[], notation: Notation): Message {
  return meanings.length > MOST_LISTED
    ? say('It has {count} legal meanings.', { count: meanings.length })
    : say('It could mean {orders}.', { orders: anyOf(meanings.map(notation.order)) });
}
