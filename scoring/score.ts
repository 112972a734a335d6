import type { Words } from '../words/message.ts';

/** One line of a score's arithmetic. */
export interface Term {
  /** "Share of the squares" */
  readonly label: Words;
  /** "12² ÷ 326 × 100" */
  readonly working: Words;
  readonly points: number;
}

export interface Score {
  readonly points: number;
  readonly terms: readonly Term[];
}

/** Every score is made here, so its explanation cannot fail to add up. */
export function scoreOf(terms: readonly Term[]): Score {
  return { points: terms.reduce((total, term) => total + term.points, 0), terms };
}

const TOLERANCE = 0.000001;

/** Sorts higher points first. Points that differ only by rounding are equal. */
export function comparePoints(a: number, b: number): number {
  return Math.abs(a - b) <= TOLERANCE ? 0 : b - a;
}
