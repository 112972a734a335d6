import { Kysely, sql } from 'kysely';
import { say } from '../words/message.ts';
import { sqliteDialect } from './dialect.ts';
import { openEngine } from './engine.ts';
import { MIGRATIONS } from './migrations/migrations.ts';
import type { Migration, OldDatabase } from './migrations/steps.ts';
import type { Schema } from './schema.ts';
import { StorageFault } from './storage-fault.ts';

export type Database = Kysely<Schema>;

/** "TopB", by which a file is known to be ours. */
const APPLICATION_ID = 0x546f7042;

/** Opens a file without changing it, and refuses one that this version must not touch. */
export async function connect(
  file: string,
  migrations = MIGRATIONS,
  beforeWriting: () => void = () => {},
): Promise<Database> {
  const database = new Kysely<Schema>({ dialect: sqliteDialect(await openEngine(file), beforeWriting) });
  try {
    await sql`pragma busy_timeout = 5000`.execute(database);
    await checkIsTopboardDatabase(database, migrations.length);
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

async function checkIsTopboardDatabase(database: Database, newestVersion: number): Promise<void> {
  if ((await readPragma(database, 'quick_check')) !== 'ok') throw new Error('the database is damaged');
  const isEmpty = (await readPragma(database, 'schema_version')) === 0;
  if (!isEmpty && (await readPragma(database, 'application_id')) !== APPLICATION_ID) {
    throw new StorageFault(
      say('This database is not Topboard’s, and has been left as it is. Choose another.'),
    );
  }
  if ((await schemaVersion(database)) > newestVersion) {
    throw new StorageFault(
      say(
        'This database was written by a newer Topboard, and has been left as it is. Update Topboard to open it.',
      ),
    );
  }
}

export async function schemaVersion(database: Database): Promise<number> {
  return Number(await readPragma(database, 'user_version'));
}

const SAFE_COMMITS = [
  'journal_mode = wal',
  'synchronous = full',
  // Without this, macOS reports a sync while the data is still in the drive's own cache.
  'fullfsync = on',
  'secure_delete = on',
];

/** Makes every commit survive a crash or a flat battery, then brings the schema up to date. */
export async function prepare(database: Database, migrations = MIGRATIONS): Promise<void> {
  for (const pragma of SAFE_COMMITS) await readPragma(database, pragma);
  if ((await schemaVersion(database)) < migrations.length) await upgrade(database, migrations);
  await readPragma(database, 'foreign_keys = on');
}

/** All of it or none. Keys are checked at the end, so that a migration may rebuild a table. */
async function upgrade(database: Database, migrations: readonly Migration[]): Promise<void> {
  await readPragma(database, 'foreign_keys = off');
  await database.transaction().execute(async (transaction) => {
    for (const migration of migrations.slice(await schemaVersion(transaction)))
      await migration(transaction as unknown as OldDatabase);
    const orphaned = await readPragma(transaction, 'foreign_key_check');
    if (orphaned) throw new Error(`the database is damaged: a row of ${orphaned} refers to nothing`);
    await readPragma(transaction, `application_id = ${APPLICATION_ID}`);
    await readPragma(transaction, `user_version = ${migrations.length}`);
  });
}

/** Moves everything out of the write-ahead log, so that the one file holds it all. */
export async function checkpoint(database: Database): Promise<void> {
  await readPragma(database, 'wal_checkpoint(truncate)');
}
