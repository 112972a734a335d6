import type { SelectionMethodId } from '../rules.ts';
import { AUCTION } from './auction.ts';
import { PREFERENCES, RANDOM } from './dealt.ts';
import { FRENCH } from './french.ts';
import type { SelectionMethod } from './method.ts';
import { SEED_ORDER, SEED_ORDER_LATER_PICK } from './seed-order.ts';

export const SELECTION_METHODS: readonly SelectionMethod[] = [
  FRENCH,
  SEED_ORDER,
  SEED_ORDER_LATER_PICK,
  PREFERENCES,
  RANDOM,
  AUCTION,
];

export function selectionMethod(id: SelectionMethodId): SelectionMethod {
  const method = SELECTION_METHODS.find((known) => known.id === id);
  if (!method) throw new Error(`Unknown selection method ${id}`);
  return method;
}
