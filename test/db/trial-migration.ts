// What a later release might do. The code under test still knows today's shapes, so the trial starts from a
// past that never was, in which a player's club was their `society` and nobody had a handicap.
import { sql } from 'kysely';
import {
  addColumn,
  type Migration,
  type OldDatabase,
  renameColumn,
  rewriteEntries,
  rewriteHistory,
} from '../../db/migrations/steps.ts';

export async function intoThePast(database: OldDatabase) {
  await sql`alter table player drop column handicap`.execute(database);
  await sql`alter table player rename column club to society`.execute(database);
  await rewriteHistory(database, 'player', ({ handicap: _, club = '', ...row }) => [
    { ...row, society: club },
  ]);
  await sql`update journal set entry = replace(entry, '"announcement"', '"words"')`.execute(database);
  await sql`update change set edits = replace(edits, ${'\\"announcement\\":'}, ${'\\"words\\":'})`.execute(
    database,
  );
}

export const trialMigration: Migration = async (database) => {
  await addColumn(database, 'player', 'handicap', 'real not null', 0);
  await renameColumn(database, 'player', 'society', 'club');
  await rewriteEntries(database, 'screens', ({ words, ...screen }: { words: string }) => ({
    ...screen,
    announcement: words,
  }));
};
