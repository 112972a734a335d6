import type { FormulaFunction, PlaceRule } from './functions.ts';
import type { Operator } from './operators.ts';
import type { Variable } from './variables.ts';

export interface Call {
  readonly kind: 'call';
  readonly called: FormulaFunction;
  readonly values: readonly Expression[];
  readonly rules: readonly PlaceRule[];
}

export interface Operation {
  readonly kind: 'operation';
  readonly sign: string;
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
}

export type Form =
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'variable'; readonly variable: Variable }
  | { readonly kind: 'brackets' | 'minus' | 'not' | 'square'; readonly inner: Expression }
  | Operation
  | Call;

/** A piece of a formula, with the text that it was read from. */
export type Expression = Form & { readonly source: string };
