import { comparePoints } from '../score.ts';
import { isTrue } from './functions.ts';

export interface Operator {
  /** As an explanation writes it, with its spaces. */
  readonly written: string;
  /** The higher binds first. */
  readonly binding: number;
  readonly of: (left: number, right: number) => number | boolean;
}

export const BINDING = { or: 1, and: 2, comparison: 3, sum: 4, product: 5, power: 6 } as const;

function comparison(sign: string, holds: (excess: number) => boolean): Operator {
  return { written: ` ${sign} `, binding: BINDING.comparison, of: (a, b) => holds(comparePoints(b, a)) };
}

export const OPERATORS: ReadonlyMap<string, Operator> = new Map<string, Operator>([
  ['or', { written: ' or ', binding: BINDING.or, of: (a, b) => isTrue(a) || isTrue(b) }],
  ['and', { written: ' and ', binding: BINDING.and, of: (a, b) => isTrue(a) && isTrue(b) }],
  ['=', comparison('=', (excess) => excess === 0)],
  ['!=', comparison('≠', (excess) => excess !== 0)],
  ['<', comparison('<', (excess) => excess < 0)],
  ['<=', comparison('≤', (excess) => excess <= 0)],
  ['>', comparison('>', (excess) => excess > 0)],
  ['>=', comparison('≥', (excess) => excess >= 0)],
  ['+', { written: ' + ', binding: BINDING.sum, of: (a, b) => a + b }],
  ['-', { written: ' − ', binding: BINDING.sum, of: (a, b) => a - b }],
  ['*', { written: ' × ', binding: BINDING.product, of: (a, b) => a * b }],
  ['/', { written: ' ÷ ', binding: BINDING.product, of: (a, b) => a / b }],
  ['^', { written: '^', binding: BINDING.power, of: (a, b) => a ** b }],
]);
