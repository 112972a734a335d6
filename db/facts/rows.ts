import { sql } from 'kysely';
import type { Database } from '../database.ts';
import type { Edit, Fact, Row } from './fact.ts';
import type { Mapping } from './mapping.ts';

/** Keeps a statement well under SQLite's limit on bound values. */
const ROWS_PER_STATEMENT = 400;

type Tables = Pick<Mapping<unknown>, 'keys' | 'subjectColumn'>;

export async function readFacts(
  database: Database,
  { keys, subjectColumn }: Tables,
  subject: string,
): Promise<Fact[]> {
  const tables: Fact[][] = [];
  for (const table of Object.keys(keys)) {
    const query = sql<Row>`select * from ${sql.table(table)} where ${sql.ref(subjectColumn)} = ${subject}`;
    tables.push((await query.execute(database)).rows.map((row) => ({ table, row })));
  }
  return tables.flat();
}

/** Deletes before it inserts, so that two rows may trade a unique value. */
export async function writeEdits(
  database: Database,
  { keys, subjectColumn }: Tables,
  subject: string,
  edits: readonly Edit[],
): Promise<void> {
  for (const table of new Set(edits.map((edit) => edit.table))) {
    const own = edits.filter((edit) => edit.table === table);
    const rowsOf = (side: 'before' | 'after'): Row[] =>
      own.flatMap((edit) => (edit[side] ? [{ [subjectColumn]: subject, ...edit[side] }] : []));
    const key = [subjectColumn, ...(keys[table] ?? [])];
    for (const rows of batches(rowsOf('before'))) {
      await sql`delete from ${sql.table(table)} where (${names(key)}) in (select * from (values ${tuples(rows, key)}))`.execute(
        database,
      );
    }
    for (const rows of batches(rowsOf('after'))) {
      const columns = Object.keys(rows[0] ?? {});
      await sql`insert into ${sql.table(table)} (${names(columns)}) values ${tuples(rows, columns)}`.execute(
        database,
      );
    }
  }
}

function* batches(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
  }
}

function names(columns: readonly string[]): ReturnType<typeof sql> {
  return sql.join(columns.map((column) => sql.id(column)));
}

function tuples(rows: readonly Row[], columns: readonly string[]): ReturnType<typeof sql> {
  return sql.join(rows.map((row) => sql`(${sql.join(columns.map((column) => row[column]))})`));
}
