// What a migration is made of. Each step also rewrites the row images in the history, so old changes still undo.
// Released migrations run through these, so what they do must never change.
import { type Kysely, sql } from 'kysely';
import type { Edit, Row } from '../facts/fact.ts';

/** Untyped, since the tables are not yet as `Schema` describes them. */
export type OldDatabase = Kysely<Record<string, Row>>;

export type Migration = (database: OldDatabase) => Promise<void>;

/** One row may become none, or several. `subject` is its tournament's slug, or its journal's subject. */
type RowRewrite = (row: Row, subject: string) => Row[];

export async function runScript(database: OldDatabase, script: string): Promise<void> {
  for (const statement of script.split(';').filter((text) => text.trim()))
    await sql.raw(statement).execute(database);
}

/** `definition` is such as `text not null`. Every row, past and present, gets `value`. */
export async function addColumn(
  database: OldDatabase,
  table: string,
  column: string,
  definition: string,
  value: Row[string],
): Promise<void> {
  await sql`alter table ${sql.id(table)} add column ${sql.id(column)} ${sql.raw(definition)} default ${sql.lit(value)}`.execute(
    database,
  );
  await rewriteHistory(database, table, (row) => [{ ...row, [column]: value }]);
}

export async function renameColumn(
  database: OldDatabase,
  table: string,
  from: string,
  to: string,
): Promise<void> {
  await database.schema.alterTable(table).renameColumn(from, to).execute();
  await rewriteHistory(database, table, ({ [from]: value = null, ...rest }) => [{ ...rest, [to]: value }]);
}

/** For a change of values, such as the shape of the JSON in a column. */
export async function rewriteRows(database: OldDatabase, table: string, rewrite: RowRewrite): Promise<void> {
  const rows = await database.selectFrom(table).selectAll().execute();
  await database.deleteFrom(table).execute();
  for (const row of rows.flatMap((old) => rewrite(old, String(old.tournament ?? old.subject ?? old.club))))
    await database.insertInto(table).values(row).execute();
  await rewriteHistory(database, table, rewrite);
}

/** For each entry of every recorded game, or each clock or screen. */
export function rewriteEntries<Old>(
  database: OldDatabase,
  kind: 'games' | 'clocks' | 'screens',
  rewrite: (entry: Old) => unknown,
): Promise<void> {
  return rewriteRows(database, 'journal', (row, subject) => [
    subject.split('/')[1] === kind
      ? { ...row, entry: JSON.stringify(rewrite(JSON.parse(String(row.entry)))) }
      : row,
  ]);
}

/** For a table that the migration has altered by its own statements. */
export async function rewriteHistory(
  database: OldDatabase,
  table: string,
  rewrite: RowRewrite,
): Promise<void> {
  const revisions = await database
    .selectFrom('change')
    .select('revision')
    .where(sql<boolean>`instr(edits, ${`"table":"${table}"`})`)
    .execute();
  // One at a time, since a change may hold a logo or a whole event.
  for (const { revision = null } of revisions) {
    const { subject, edits } = await database
      .selectFrom('change')
      .select(['subject', 'edits'])
      .where('revision', '=', revision)
      .executeTakeFirstOrThrow();
    const old: Edit[] = JSON.parse(String(edits));
    const fresh = old.flatMap((edit) =>
      edit.table === table ? rewritten(edit, String(subject), rewrite) : edit,
    );
    await database
      .updateTable('change')
      .set({ edits: JSON.stringify(fresh) })
      .where('revision', '=', revision)
      .execute();
  }
}

function rewritten({ table, before, after }: Edit, subject: string, rewrite: RowRewrite): Edit[] {
  const [old = [], fresh = []] = [before, after].map((row) => (row ? rewrite(row, subject) : []));
  return Array.from({ length: Math.max(old.length, fresh.length) }, (_, index) => ({
    table,
    before: old[index] ?? null,
    after: fresh[index] ?? null,
  }));
}
