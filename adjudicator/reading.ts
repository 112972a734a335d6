import type { Unit } from '../diplomacy/map/unit.ts';
import type { Order } from './order.ts';

export type Verdict = 'clear' | 'repaired' | 'ambiguous' | 'illegal' | 'unreadable';

/** How one written order was understood. */
export interface Reading {
  readonly text: string;
  readonly verdict: Verdict;
  /** The order to follow. Null if it is ambiguous, illegal or unreadable. */
  readonly order: Order | null;
  /** A sentence; empty for a clear order. */
  readonly reason: string;
  /** Its legal meanings; for a misorder, what the writer may have intended. */
  readonly meanings: readonly Order[];
  /** The unit addressed, where that much is certain. */
  readonly unit: Unit | null;
}
