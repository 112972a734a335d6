export type Row = Readonly<Record<string, string | number | null>>;

/** One row of one table. */
export interface Fact {
  readonly table: string;
  readonly row: Row;
}

/** A row that a command added, changed or removed. */
export interface Edit {
  readonly table: string;
  readonly before: Row | null;
  readonly after: Row | null;
}

/** For each table, the columns that identify a row. */
export type Keys = Readonly<Record<string, readonly string[]>>;

export function keyOf(keys: Keys, table: string, row: Row): string {
  return JSON.stringify([table, ...(keys[table] ?? []).map((column) => row[column])]);
}

export function byKey(keys: Keys, facts: readonly Fact[]): Map<string, Fact> {
  return new Map(facts.map((fact) => [keyOf(keys, fact.table, fact.row), fact]));
}

export function differingColumns(before: Row, after: Row): string[] {
  return Object.keys(after).filter((column) => before[column] !== after[column]);
}

export function editsBetween(keys: Keys, before: readonly Fact[], after: readonly Fact[]): Edit[] {
  const old = byKey(keys, before);
  const edits: Edit[] = [];
  for (const [key, { table, row }] of byKey(keys, after)) {
    const previous = old.get(key)?.row ?? null;
    old.delete(key);
    if (!previous || differingColumns(previous, row).length > 0)
      edits.push({ table, before: previous, after: row });
  }
  return [...edits, ...[...old.values()].map(({ table, row }) => ({ table, before: row, after: null }))];
}

/** Reads facts back as typed rows, in the order of their `position` where they have one. */
export class RowsByTable<Rows extends Record<string, Row>> {
  readonly #tables = new Map<string, Row[]>();
  readonly #indexes = new Map<string, Map<Row[string], Row[]>>();

  constructor(facts: readonly Fact[]) {
    for (const { table, row } of facts) addTo(this.#tables, table, row);
    for (const rows of this.#tables.values())
      rows.sort((a, b) => Number(a.position ?? 0) - Number(b.position ?? 0));
  }

  all<Table extends keyof Rows & string>(table: Table): Rows[Table][] {
    return (this.#tables.get(table) ?? []) as Rows[Table][];
  }

  where<Table extends keyof Rows & string>(
    table: Table,
    column: keyof Rows[Table] & string,
    value: string | number,
  ): Rows[Table][] {
    let index = this.#indexes.get(`${table}.${column}`);
    if (!index) {
      index = new Map();
      for (const row of this.#tables.get(table) ?? []) addTo(index, row[column] ?? null, row);
      this.#indexes.set(`${table}.${column}`, index);
    }
    return (index.get(value) ?? []) as Rows[Table][];
  }
}

function addTo<Key>(groups: Map<Key, Row[]>, key: Key, row: Row): void {
  const rows = groups.get(key);
  if (rows) rows.push(row);
  else groups.set(key, [row]);
}
