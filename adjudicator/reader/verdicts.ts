import type { Unit } from '../../diplomacy/map/unit.ts';
import { formatList } from '../../diplomacy/names.ts';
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
  const hint = suggestions.length > 0 ? ` Was ${eitherOf(suggestions)} meant?` : '';
  return { text, verdict: 'illegal', order: null, reason: fault + hint, meanings: suggestions, unit };
}

export function unreadable(text: string, reason: string): Reading {
  return { text, verdict: 'unreadable', order: null, reason, meanings: [], unit: null };
}

function couldMean(meanings: readonly Order[]): string {
  if (meanings.length > MOST_LISTED) return `It has ${meanings.length} legal meanings.`;
  return `It could mean ${eitherOf(meanings)}.`;
}

function eitherOf(orders: readonly Order[]): string {
  return formatList(orders.map(orderLabel), 'or');
}
