import type { Checked } from '../../diplomacy/problem.ts';
import type { Fact, Keys } from './fact.ts';

/** How one kind of value is kept as rows. With it, saving, logging and undo need know nothing else. */
export interface Mapping<Value> {
  readonly keys: Keys;
  /** The column, in each of the tables, that says whose row it is. */
  readonly subjectColumn: string;
  /** May leave out whatever is unchanged from `other`. */
  toFacts(value: Value, other: Value | null): Fact[];
  fromFacts(subject: string, facts: readonly Fact[]): Value | null;
  check(value: Value): Checked<Value>;
}
