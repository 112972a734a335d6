import { Kysely, sql } from 'kysely';
import { sqliteDialect } from './dialect.ts';
import { openEngine } from './engine.ts';
import { FIRST_SCHEMA } from './migrations/first-schema.ts';
import type { Schema } from './schema.ts';
import { StorageFault } from './storage-fault.ts';

export type Database = Kysely<Schema>;

/** Each is a script of statements. Once released, a migration never changes: add another. */
export const MIGRATIONS: readonly string[] = [FIRST_SCHEMA];

/** "TopB", by which a file is known to be ours. */
const APPLICATION_ID = 0x546f7042;

/** Opens a file without changing it, and refuses one that this version must not touch. */
export async function connect(file: string, migrations = MIGRATIONS): Promise<Database> {
  const database = new Kysely<Schema>({ dialect: sqliteDialect(await openEngine(file)) });
  try {
    await sql`pragma busy_timeout = 5000`.execute(database);
    await refuseStrangers(database, migrations.length);
    return database;
  } catch (error) {
    await database.destroy();
    throw error;
  }
}

export async function readPragma(database: Database, name: string): Promise<string | number | undefined> {
  const { rows } = await sql<Record<string, string | number>>`pragma ${sql.raw(name)}`.execute(database);
  return Object.values(rows[0] ?? {})[0];
}

async function refuseStrangers(database: Database, newestVersion: number): Promise<void> {
  if ((await readPragma(database, 'quick_check')) !== 'ok') throw new Error('the database is damaged');
  const isEmpty = (await readPragma(database, 'schema_version')) === 0;
  if (!isEmpty && (await readPragma(database, 'application_id')) !== APPLICATION_ID) {
    throw new StorageFault('This database is not Topboard’s, and has been left as it is. Choose another.');
  }
  if ((await schemaVersion(database)) > newestVersion) {
    throw new StorageFault(
      'This database was written by a newer Topboard, and has been left as it is. Update Topboard to open it.',
    );
  }
}

export async function schemaVersion(database: Database): Promise<number> {
  return Number(await readPragma(database, 'user_version'));
}

/** Makes every commit survive a crash or a flat battery, then brings the schema up to date. */
export async function prepare(database: Database, migrations = MIGRATIONS): Promise<void> {
  for (const pragma of [
    'journal_mode = wal',
    'synchronous = full',
    'foreign_keys = on',
    'secure_delete = on',
  ]) {
    await readPragma(database, pragma);
  }
  if ((await schemaVersion(database)) === migrations.length) return;
  await database.transaction().execute(async (transaction) => {
    for (const script of migrations.slice(await schemaVersion(transaction))) {
      for (const statement of script.split(';').filter((text) => text.trim())) {
        await sql.raw(statement).execute(transaction);
      }
    }
    await readPragma(transaction, `application_id = ${APPLICATION_ID}`);
    await readPragma(transaction, `user_version = ${migrations.length}`);
  });
}
