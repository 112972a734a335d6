import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import { checkTournament } from '../tournament/validity.ts';
import { type Database, readPragma } from './database.ts';
import { asStorageFault } from './storage-fault.ts';
import { databaseFile, openStore, type Store } from './store.ts';

const SQLITE_HEADER = 'SQLite format 3';

/** Whoever is restoring stays signed in, with the passphrase that they know. */
const LEFT_ALONE = ['setting', 'sign_in'];

/**
 * Replaces everything with a backup, in one transaction, and returns how many tournaments it held.
 * The backup is tried on a copy, and what is here is backed up, before anything is touched.
 */
export function restore(store: Store, backup: Uint8Array): Promise<Checked<number>> {
  return withCheckedCopy(store.folder, backup, async (file) => {
    await store.backups.make('before-restore');
    await store.turns.overhaul(async (database) => {
      await sql`attach ${file} as backup`.execute(database);
      try {
        await database.transaction().execute(copyTables);
      } finally {
        await sql`detach backup`.execute(database);
      }
    });
  });
}

/** Does the work only if the backup is sound, handing it a copy that has been brought up to date. */
export async function withCheckedCopy(
  folder: string,
  backup: Uint8Array,
  work: (file: string) => Promise<void>,
): Promise<Checked<number>> {
  if (!new TextDecoder().decode(backup.subarray(0, 16)).startsWith(SQLITE_HEADER)) {
    return refuse(
      'not-a-backup',
      'file',
      'That file is not a Topboard backup, so nothing was changed. Choose one whose name ends in .db. A tournament file is opened from the list of tournaments.',
    );
  }
  const trial = await mkdtemp(join(folder, 'restoring-'));
  try {
    await writeFile(databaseFile(trial), backup);
    const checked = await inspect(trial);
    if (checked.ok) await work(databaseFile(trial));
    return checked;
  } finally {
    await rm(trial, { recursive: true, force: true });
  }
}

async function inspect(folder: string): Promise<Checked<number>> {
  const damaged = refuse(
    'damaged-backup',
    'file',
    'That backup is damaged, so nothing was changed. Choose another.',
  );
  let store: Store | undefined;
  try {
    store = await openStore(folder);
    const tournaments = await store.tournaments.readAll();
    const isSound =
      (await readPragma(store.database, 'integrity_check')) === 'ok' &&
      (await readPragma(store.database, 'foreign_key_check')) === undefined;
    return isSound && tournaments.every((tournament) => checkTournament(tournament).ok)
      ? accept(tournaments.length)
      : damaged;
  } catch (error) {
    const fault = asStorageFault(error);
    return fault && !fault.isDamage ? refuse('unusable-backup', 'file', fault.message) : damaged;
  } finally {
    await store?.database.destroy();
  }
}

async function copyTables(transaction: Database): Promise<void> {
  const { rows } = await sql<{
    name: string;
  }>`select name from main.sqlite_master where type = 'table' and name not like 'sqlite%'`.execute(
    transaction,
  );
  const tables = rows.map(({ name }) => name).filter((name) => !LEFT_ALONE.includes(name));
  await transaction.deleteFrom('sign_in').where('assists', 'is not', null).execute();
  for (const table of tables) await sql`delete from ${sql.id('main', table)}`.execute(transaction);
  for (const table of tables)
    await sql`insert into ${sql.id('main', table)} select * from ${sql.id('backup', table)}`.execute(
      transaction,
    );
  await sql`insert or ignore into main.setting select * from backup.setting where name in ('passphrase', 'address-printed')`.execute(
    transaction,
  );
}
