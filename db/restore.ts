import { type RawBuilder, sql } from 'kysely';
import { accept, type Checked } from '../diplomacy/problem.ts';
import { say } from '../words/message.ts';
import { withCheckedCopy } from './backup-check.ts';
import type { Database } from './database.ts';
import { TOURNAMENT_KEYS } from './facts/tournament-rows.ts';
import { type Link, newSecrets } from './links.ts';
import { isUnused } from './log.ts';
import { Outbox } from './outbox.ts';
import { digest } from './secrets.ts';
import type { Store } from './store.ts';

/** Whoever is restoring stays signed in, with the passphrase that they know. */
const LEFT_ALONE = [
  'setting',
  'sign_in',
  'pairing',
  'offered_copy',
  'pairing_code',
  'mailing',
  'mail_stop',
  'outbox',
];

/** What must never come back is added to, not replaced. */
const ADDED_TO = ['revoked', 'retired_id'];

/**
 * Replaces everything with a backup, in one transaction, and returns how many tournaments it held.
 * The backup is tried on a copy, and what is here is backed up, before anything is touched.
 */
export async function restore(store: Store, backup: Uint8Array): Promise<Checked<number>> {
  store.file.refuseIfMissing();
  const restored = await withCheckedCopy(store.folder, backup, async (file) => {
    if (!(await isUnused(store.database))) await store.backups.make('before-restore');
    await store.queue.alterTables(async (database) => {
      await sql`attach ${file} as backup`.execute(database);
      try {
        await database.transaction().execute(replaceEverything);
      } finally {
        await sql`detach backup`.execute(database);
      }
    });
  });
  return restored.ok ? accept(restored.value.length) : restored;
}

async function replaceEverything(transaction: Database): Promise<void> {
  const links = await transaction.selectFrom('link').selectAll().execute();
  await adoptSettings(transaction);
  await retireLaterIds(transaction);
  await transaction.deleteFrom('sign_in').where('assists', 'is not', null).execute();
  await copyTables(transaction);
  await revokeAgain(transaction, links);
  await adoptPairings(transaction);
  await settleMessages(transaction);
}

/** Nothing old is sent, and whoever has stopped their mail since stays stopped. */
async function settleMessages(transaction: Database): Promise<void> {
  await new Outbox(transaction).dropWaiting(null, say('A backup was restored.'));
  await sql`insert or ignore into main.mail_stop select * from backup.mail_stop`.execute(transaction);
  for (const table of ['mailing', 'mail_stop', 'outbox'])
    await sql`delete from ${sql.id('main', table)} where tournament not in (select tournament from main.tournament)`.execute(
      transaction,
    );
}

/** A restore changes what a tournament holds, and never who holds it. */
async function adoptPairings(transaction: Database): Promise<void> {
  for (const table of ['pairing', 'offered_copy']) {
    const [here, there] = [sql.id('main', table), sql.id('backup', table)];
    await sql`insert or ignore into ${here} select * from ${there}`.execute(transaction);
    await sql`delete from ${here} where tournament not in (select tournament from main.tournament)`.execute(
      transaction,
    );
  }
}

/** Only those that are not set here. A second folder that was turned off stays off. */
async function adoptSettings(transaction: Database): Promise<void> {
  const names = [
    'passphrase',
    'address-printed',
    ...((await isUnused(transaction)) ? ['backup-copies'] : []),
  ];
  await sql`insert or ignore into main.setting select * from backup.setting where name in (${sql.join(names)})`.execute(
    transaction,
  );
}

/** Pages that are open now hold ids that the backup has never heard of. */
async function retireLaterIds(transaction: Database): Promise<void> {
  for (const [table, keys] of Object.entries(TOURNAMENT_KEYS)) {
    if (keys.join() !== 'id' || table === 'retired_id') continue;
    const idsIn = (schema: string): RawBuilder<unknown> =>
      sql`select tournament, id from ${sql.id(schema, table)}`;
    await sql`insert or ignore into main.retired_id ${idsIn('main')}`.execute(transaction);
    await sql`delete from main.retired_id where (tournament, id) in (${idsIn('backup')})`.execute(
      transaction,
    );
  }
  await sql`delete from main.retired_id where tournament not in (select tournament from backup.tournament)`.execute(
    transaction,
  );
}

async function copyTables(transaction: Database): Promise<void> {
  const tables = await transaction.introspection.getTables();
  for (const { name } of tables.filter((table) => !LEFT_ALONE.includes(table.name))) {
    const [here, there] = [sql.id('main', name), sql.id('backup', name)];
    if (!ADDED_TO.includes(name)) await sql`delete from ${here}`.execute(transaction);
    // Without a `where`, SQLite copies the table wholesale and overlooks that the keys are satisfied again.
    await sql`replace into ${here} select * from ${there} where true`.execute(transaction);
  }
}

/** A link that was revoked gives way to the one that was handed over in its place. */
async function revokeAgain(transaction: Database, linksBefore: readonly Link[]): Promise<void> {
  const hashes = transaction.selectFrom('revoked').select('token_hash');
  await transaction.deleteFrom('api_token').where('token_hash', 'in', hashes).execute();
  const revoked = new Set((await hashes.execute()).map((row) => row.token_hash));
  const isRevoked = ({ token }: Link): boolean => revoked.has(digest(token));
  for (const link of (await transaction.selectFrom('link').selectAll().execute()).filter(isRevoked)) {
    const successor = linksBefore.find(
      (other) =>
        other.tournament === link.tournament &&
        other.kind === link.kind &&
        other.holder === link.holder &&
        !isRevoked(other),
    );
    await transaction
      .updateTable('link')
      .set(successor ?? newSecrets())
      .where('token', '=', link.token)
      .execute();
  }
}
