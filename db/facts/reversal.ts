import { byKey, differingColumns, type Edit, type Fact, keyOf, type Row } from './fact.ts';
import type { Mapping } from './mapping.ts';

/** A row's place in its list moves whenever a neighbour goes, which is no reason to refuse an undo. */
const POSITION = 'position';

/** The value with those edits taken back; null if their rows have changed since, or it would be invalid. */
export function reversed<Value>(
  mapping: Mapping<Value>,
  subject: string,
  value: Value,
  edits: readonly Edit[],
): Value | null {
  const facts = byKey(mapping.keys, mapping.toFacts(value, null));
  for (const edit of edits) {
    if (!takeBack(facts, keyOf(mapping.keys, edit.table, edit.after ?? edit.before ?? {}), edit)) return null;
  }
  const restored = mapping.fromFacts(subject, [...facts.values()]);
  // A row whose parent has gone would be dropped in silence.
  if (!restored || mapping.toFacts(restored, null).length !== facts.size) return null;
  return mapping.check(restored).ok ? restored : null;
}

function takeBack(facts: Map<string, Fact>, key: string, { table, before, after }: Edit): boolean {
  const now = facts.get(key)?.row;
  if (!after) {
    if (before && !now) facts.set(key, { table, row: before });
    return !now;
  }
  const touched = before ? differingColumns(before, after) : Object.keys(after);
  const telling = touched.filter((column) => column !== POSITION);
  if (!now) return telling.length === 0;
  if (telling.some((column) => now[column] !== after[column])) return false;
  if (before) facts.set(key, { table, row: { ...now, ...pick(before, touched) } });
  else facts.delete(key);
  return true;
}

function pick(row: Row, columns: readonly string[]): Row {
  return Object.fromEntries(columns.map((column) => [column, row[column] ?? null]));
}
