import type { Unit } from '../diplomacy/map/unit.ts';
import { type Message, sayAs } from '../words/message.ts';
import type { Order } from './order.ts';

export type Verdict = 'clear' | 'repaired' | 'ambiguous' | 'illegal' | 'unreadable';

/** How one written order was understood. */
export interface Reading {
  readonly text: string;
  readonly verdict: Verdict;
  /** The order to follow. Null if it is ambiguous, illegal or unreadable. */
  readonly order: Order | null;
  /** Null for a clear order. */
  readonly reason: Message | null;
  /** Its legal meanings; for a misorder, what the writer may have intended. */
  readonly meanings: readonly Order[];
  /** The unit addressed, where that much is certain. */
  readonly unit: Unit | null;
}

export const VERDICT_NAMES: Readonly<Record<Verdict, Message>> = {
  clear: sayAs('an order', 'clear'),
  repaired: sayAs('an order', 'repaired'),
  ambiguous: sayAs('an order', 'ambiguous'),
  illegal: sayAs('an order', 'illegal'),
  unreadable: sayAs('an order', 'unreadable'),
};
