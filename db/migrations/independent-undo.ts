// Database 2: each clock, screen and rule has a row of its own, and what must not come back is remembered.
import { sql } from 'kysely';
import type { Row } from '../facts/fact.ts';
import { type OldDatabase, rewriteHistory, rewriteRows, runScript } from './steps.ts';

const TABLES = `
create table retired_id (
  tournament text not null references tournament deferrable initially deferred,
  id text not null,
  primary key (tournament, id)
) strict;

create table revoked (
  token_hash text not null primary key
) strict;

alter table journal rename to old_journal;

create table journal (
  subject text not null,
  id text not null,
  position integer not null,
  entry text not null check (json_valid(entry)),
  primary key (subject, id)
) strict;
`;

export async function independentUndo(database: OldDatabase): Promise<void> {
  await runScript(database, TABLES);
  await nameJournalEntries(database);
  await rewriteRows(database, 'rule', splitRule);
  for (const table of [
    'player',
    'board',
    'award',
    'team',
    'adjustment',
    'ruling',
    'own_system',
    'own_variant',
  ])
    await retireIdsInHistory(database, table);
}

async function nameJournalEntries(database: OldDatabase): Promise<void> {
  for (const row of await database.selectFrom('old_journal').selectAll().orderBy('place').execute()) {
    // A file could give one round two clocks, of which only the first was ever shown or worked.
    await database
      .insertInto('journal')
      .orIgnore()
      .values(withId(row, String(row.subject)))
      .execute();
  }
  await database.schema.dropTable('old_journal').execute();
  await rewriteHistory(database, 'journal', (row, subject) => [withId(row, subject)]);
}

function withId({ place = null, ...row }: Row, subject: string): Row {
  const entry = JSON.parse(String(row.entry));
  const ids: Record<string, unknown> = {
    screens: entry?.name,
    clocks: entry?.scope && Object.entries(entry.scope).flat().join('-'),
  };
  return { ...row, id: String(ids[subject.split('/')[1] ?? ''] ?? place), position: place };
}

function splitRule(row: Row): Row[] {
  if (row.name !== 'total' && row.name !== 'votes') return [row];
  return Object.entries(JSON.parse(String(row.value))).map(([part, value]) => ({
    ...row,
    name: `${row.name}.${part}`,
    value: JSON.stringify(value),
  }));
}

async function retireIdsInHistory(database: OldDatabase, table: string): Promise<void> {
  await sql`
    insert or ignore into retired_id
    select subject, edit.value ->> '$.before.id' from change, json_each(edits) as edit
    where edit.value ->> 'table' = ${table} and edit.value ->> 'after' is null
    except select tournament, id from ${sql.id(table)}`.execute(database);
}
