import type { Checked } from '../../diplomacy/problem.ts';
import type { Edit, Fact, Keys, Row } from './fact.ts';

/** How one kind of value is kept as rows. With it, saving, logging and undo need know nothing else. */
export interface Mapping<Value> {
  readonly keys: Keys;
  /** The column, in each of the tables, that says whose row it is. */
  readonly subjectColumn: string;
  /** May leave out whatever is unchanged from `other`. */
  toFacts(value: Value, other: Value | null): Fact[];
  fromFacts(subject: string, facts: readonly Fact[]): Value | null;
  check(value: Value): Checked<Value>;
  /** What is shown, where it is safe to go on without them, when the stored rows make no value. */
  readonly inPlaceOfDamage?: Value;
  /** The row without whatever only follows from other rows, and so never stands in the way of an undo. */
  essence?(table: string, row: Row): Row;
  /** Works out again what follows from the rows. Null if something done since relies on the change. */
  afterUndo?(restored: Value, current: Value): Value | null;
  /** Whether a later change, though it touched other rows, relies on what the undo would take away. */
  reliesOn?(later: Edit, restored: Value, current: Value): boolean;
}
