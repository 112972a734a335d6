// Database 4: the language of a tournament, a board and a screen, and the history as messages.
import { sql } from 'kysely';
import { addColumn, type OldDatabase, rewriteEntries } from './steps.ts';

export async function languages(database: OldDatabase): Promise<void> {
  await addColumn(database, 'change', 'actor_message', 'text', null);
  await addColumn(database, 'change', 'summary_message', 'text', null);
  await addColumn(database, 'tournament', 'language', 'text', null);
  await addColumn(database, 'board', 'language', 'text', null);
  await sql`update sign_in set name = replace(name, ' (assistant)', '')`.execute(database);
  await sql`update sign_in set name = '' where name in ('Director', 'Assistant')`.execute(database);
  await rewriteEntries(database, 'screens', (screen: object) => ({ ...screen, language: null }));
}
