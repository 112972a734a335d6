import { byKey, differingColumns, type Edit, editsBetween, type Fact, keyOf, type Row } from './fact.ts';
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
  // Paired afresh, since an upgrade may have changed what identifies a row.
  for (const edit of editsBetween(mapping.keys, sideOf(edits, 'before'), sideOf(edits, 'after'))) {
    if (!takeBack(mapping, facts, edit)) return null;
  }
  const restored = mapping.fromFacts(subject, [...facts.values()]);
  // A row whose parent has gone would be dropped in silence.
  if (!restored || mapping.toFacts(restored, null).length !== facts.size) return null;
  const settled = mapping.afterUndo ? mapping.afterUndo(restored, value) : restored;
  return settled && mapping.check(settled).ok ? settled : null;
}

function sideOf(edits: readonly Edit[], side: 'before' | 'after'): Fact[] {
  return edits.flatMap(({ table, [side]: row }) => (row ? [{ table, row }] : []));
}

function takeBack<Value>(
  mapping: Mapping<Value>,
  facts: Map<string, Fact>,
  { table, before, after }: Edit,
): boolean {
  const key = keyOf(mapping.keys, table, after ?? before ?? {});
  const now = facts.get(key)?.row;
  if (!after) {
    if (before && !now) facts.set(key, { table, row: before });
    return !now;
  }
  const essence = (row: Row): Row => mapping.essence?.(table, row) ?? row;
  const touched = before ? differingColumns(essence(before), essence(after)) : Object.keys(after);
  const telling = touched.filter((column) => column !== POSITION);
  if (!now) return telling.length === 0;
  if (differingColumns(essence(now), essence(after)).some((column) => telling.includes(column))) return false;
  if (before) facts.set(key, { table, row: { ...now, ...pick(before, touched) } });
  else facts.delete(key);
  return true;
}

function pick(row: Row, columns: readonly string[]): Row {
  return Object.fromEntries(columns.map((column) => [column, row[column] ?? null]));
}
