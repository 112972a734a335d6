import { access, constants, mkdir } from 'node:fs/promises';
import { checkRecord } from '../adjudicator/game/check-record.ts';
import type { GameEntry } from '../adjudicator/game/record.ts';
import { checkClocks } from '../tournament/clock/check.ts';
import { type Clock, scopeKey } from '../tournament/clock/clock.ts';
import type { Directory } from '../tournament/leagues/directory.ts';
import { checkLogos } from '../tournament/room/logo.ts';
import { checkScreens, type Screen } from '../tournament/room/screens.ts';
import { ApiTokens } from './api-tokens.ts';
import { AwardBallots } from './award-ballots.ts';
import { backupFolder } from './backup-files.ts';
import { Backups } from './backups.ts';
import { Credentials } from './credentials.ts';
import { DataFile } from './data-file.ts';
import { checkpoint, connect, type Database, prepare, schemaVersion } from './database.ts';
import { DIRECTORY_MAPPING } from './facts/directory-facts.ts';
import { type Journal, openJournal } from './journal.ts';
import { Ledger } from './ledger.ts';
import { Links } from './links.ts';
import { MIGRATIONS } from './migrations/migrations.ts';
import type { Migration } from './migrations/steps.ts';
import { Motions } from './motions.ts';
import { Outbox } from './outbox.ts';
import { Pairings } from './pairings.ts';
import { lockFolder } from './server-lock.ts';
import { Settings } from './settings.ts';
import { SignIns } from './sign-ins.ts';
import { Tournaments } from './tournaments.ts';
import { TransactionQueue } from './transaction-queue.ts';

/** Everything that is kept in one data folder. */
export interface Store {
  readonly folder: string;
  readonly file: DataFile;
  readonly database: Database;
  readonly queue: TransactionQueue;
  readonly links: Links;
  readonly apiTokens: ApiTokens;
  readonly ballots: AwardBallots;
  readonly motions: Motions;
  readonly pairings: Pairings;
  readonly tournaments: Tournaments;
  readonly directory: Ledger<Directory>;
  readonly games: Journal<GameEntry>;
  readonly clocks: Journal<Clock>;
  readonly screens: Journal<Screen>;
  /** At most one entry: a picture in base64. */
  readonly logos: Journal<string>;
  readonly settings: Settings;
  readonly outbox: Outbox;
  readonly credentials: Credentials;
  readonly signIns: SignIns;
  readonly backups: Backups;
  /** Leaves everything in the one database file. */
  close(): Promise<void>;
}

interface Opening {
  /** The caller has the folder's lock, as a server does. */
  readonly isLocked?: boolean;
  readonly migrations?: readonly Migration[];
}

export async function openStore(
  folder: string,
  { isLocked = false, migrations = MIGRATIONS }: Opening = {},
): Promise<Store> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await access(folder, constants.W_OK);
  const store = await connectStore(folder, migrations);
  let unlock: (() => Promise<void>) | undefined;
  try {
    const version = await schemaVersion(store.database);
    if (version > 0 && version < migrations.length) {
      // An older server on this folder would go on writing rows of the old shape.
      if (!isLocked) unlock = await lockFolder(folder);
      await store.backups.make('before-upgrade');
    }
    await prepare(store.database, migrations);
    store.file.startWatching();
    return store;
  } catch (error) {
    await store.close();
    throw error;
  } finally {
    await unlock?.();
  }
}

/** The database is left as it is, and is of no use until `prepare` has run on it. */
export async function connectStore(folder: string, migrations = MIGRATIONS): Promise<Store> {
  const file = new DataFile(folder);
  const database = await connect(file.path, migrations, () => file.refuseIfMissing());
  const settings = new Settings(database);
  const backups = new Backups(database, file, backupFolder(folder));
  const queue = new TransactionQueue(database);
  const pairings = new Pairings(queue);
  queue.mayWrite = (transaction, subject) => pairings.mayWrite(transaction, subject);
  return {
    folder,
    file,
    queue,
    directory: new Ledger(queue, DIRECTORY_MAPPING),
    games: openJournal(queue, checkRecord),
    clocks: openJournal(queue, checkClocks, ({ scope }) => scopeKey(scope)),
    screens: openJournal(queue, checkScreens, ({ name }) => name),
    logos: openJournal(queue, checkLogos),
    links: new Links(database),
    outbox: new Outbox(database),
    credentials: new Credentials(folder),
    apiTokens: new ApiTokens(database),
    ballots: new AwardBallots(database),
    motions: new Motions(database),
    pairings,
    database,
    settings,
    backups,
    tournaments: new Tournaments(database, queue),
    signIns: new SignIns(database, settings),
    async close(): Promise<void> {
      await backups.finished();
      backups.second.stop();
      // Closing does this too, but not while a command has the file open. A lost disk must not stop the rest.
      await checkpoint(database).catch(() => {});
      await database.destroy();
    },
  };
}

/** The subjects of those that have been read, and failed their check. */
export function damagedJournals({ games, clocks, screens, logos }: Store): string[] {
  return [games, clocks, screens, logos].flatMap((journal) => journal.damaged);
}
