import type { Unit } from '../../diplomacy/map/unit.ts';
import { anyOf, say } from '../../words/message.ts';
import { type Order, orderLabel } from '../order.ts';
import type { Reading } from '../reading.ts';

const MOST_LISTED = 4;

export function unitOf(order: Order | null | undefined): Unit | null {
  return order && order.kind !== 'waive' ? order.unit : null;
}

/** Clear without a reason, repaired with one. */
export function followed(text: string, order: Order, reason = ''): Reading {
  return {
    text,
    verdict: reason === '' ? 'clear' : 'repaired',
    order,
    reason,
    meanings: [order],
    unit: unitOf(order),
  };
}

export function ambiguous(text: string, meanings: readonly Order[], reason = couldMean(meanings)): Reading {
  const unit = unitOf(meanings[0]);
  const isOneUnit = meanings.every((order) => unitOf(order)?.province === unit?.province);
  return { text, verdict: 'ambiguous', order: null, reason, meanings, unit: isOneUnit ? unit : null };
}

export function illegal(
  text: string,
  fault: string,
  unit: Unit | null,
  suggestions: readonly Order[] = [],
): Reading {
  const hint = suggestions.length > 0 ? say(' Was {either} meant?', { either: eitherOf(suggestions) }) : '';
  return { text, verdict: 'illegal', order: null, reason: fault + hint, meanings: suggestions, unit };
}

export function unreadable(text: string, reason: string): Reading {
  return { text, verdict: 'unreadable', order: null, reason, meanings: [], unit: null };
}

function couldMean(meanings: readonly Order[]): string {
  if (meanings.length > MOST_LISTED)
    return say('It has {meanings} legal meanings.', { meanings: meanings.length });
  return say('It could mean {either}.', { either: eitherOf(meanings) });
}

function eitherOf(orders: readonly Order[]): string {
  return anyOf(orders.map(orderLabel));
}
