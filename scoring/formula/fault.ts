import { type Refusal, refuse } from '../../diplomacy/problem.ts';
import { type Message, say } from '../../words/message.ts';

export const FORMULA_LIMITS = {
  length: 1000,
  nesting: 20,
  /** Numbers, words and operations. A board takes each at most once for each power, so this bounds the work. */
  steps: 300,
  /** On any value along the way, and on the points of one term. */
  value: 1e15,
  points: 1_000_000_000,
} as const;

/** Unwinds the parser. It never leaves this folder: `parseFormula` turns it into a refusal. */
export class FormulaFault extends Error {
  /** Characters before the fault. */
  readonly offset: number;
  readonly reason: Message;

  constructor(offset: number, reason: Message) {
    super('A formula was refused');
    this.reason = reason;
    this.offset = offset;
  }
}

export interface FormulaRefusal extends Refusal {
  /** The character at fault, from 1. */
  readonly position: number;
}

export function refusalFor({ offset, reason }: FormulaFault): FormulaRefusal {
  const position = offset + 1;
  return {
    ...refuse('formula', 'formula', say('At character {position}: {reason}', { position, reason })),
    position,
  };
}
