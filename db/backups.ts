import { mkdir, mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Words } from '../words/message.ts';
import { parseStored } from '../words/stored.ts';
import { shredBallots } from './award-ballots.ts';
import { backupsIn, prune, writeWhole } from './backup-files.ts';
import { type Backup, type BackupReason, formatBackupName } from './backup-names.ts';
import type { DataFile } from './data-file.ts';
import { databaseFile } from './data-file.ts';
import { connect, type Database, readPragma } from './database.ts';
import { openEngine } from './engine.ts';
import { SecondFolder } from './second-folder.ts';
import { Settings } from './settings.ts';

/** Whole copies of the database, private links included, in a folder beside it. */
export class Backups {
  readonly folder: string;
  readonly second = new SecondFolder();
  /** What stopped the last backup, if anything did. */
  failure: unknown = null;
  readonly #database: Database;
  readonly #file: DataFile;
  readonly #settings: Settings;
  #latest = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(database: Database, file: DataFile, folder: string) {
    this.#database = database;
    this.#file = file;
    this.#settings = new Settings(database);
    this.folder = folder;
  }

  /** Returns the path of the new backup. It does not wait for the second folder. */
  make(reason: BackupReason): Promise<string> {
    const made = this.#queue.then(() => this.#write(reason));
    this.#queue = made.then(
      () => {
        this.failure = null;
      },
      (error: unknown) => {
        this.failure = error;
      },
    );
    return made;
  }

  /** For a backup that nobody waits for. If it fails, `failure` says so. */
  start(reason: BackupReason): void {
    this.make(reason).catch(() => {});
  }

  /** Resolves once no backup is being written. */
  async finished(): Promise<void> {
    await this.#queue;
  }

  /** Sets the second folder, and starts with the newest backup. */
  async copyTo(folder: string | null): Promise<void> {
    if (folder === null) await this.#settings.take('backup-copies');
    else await this.#settings.set('backup-copies', folder);
    this.second.stop();
    await this.resumeCopying();
  }

  /** In case the newest did not get there before the last stop. */
  async resumeCopying(): Promise<void> {
    const [newest] = await backupsIn(this.folder);
    if (newest) this.second.send(join(this.folder, newest.name), await this.#settings.get('backup-copies'));
  }

  /** A backup that needs no data folder. */
  async asBytes(): Promise<Uint8Array> {
    const folder = await mkdtemp(join(tmpdir(), 'topboard-'));
    try {
      await this.#copyDatabase(databaseFile(folder));
      return await readFile(databaseFile(folder));
    } finally {
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  /** Newest first. */
  async list(): Promise<(Backup & { bytes: number })[]> {
    const backups = await backupsIn(this.folder);
    return Promise.all(
      backups.map(async (backup) => ({
        ...backup,
        bytes: (await stat(join(this.folder, backup.name))).size,
      })),
    );
  }

  /** The last change that a backup holds, by which a director can tell it from its neighbours. */
  async lastChangeIn({ name }: Backup): Promise<Words | null> {
    const copy = await openEngine(join(this.folder, name));
    try {
      // Every column, since a backup from before an upgrade has no `summary_message`.
      const [last] = await copy.all('select * from change order by revision desc limit 1', []);
      if (!last) return null;
      const { summary, summary_message = null } = last as {
        summary: string;
        summary_message?: string | null;
      };
      return parseStored(summary_message, summary);
    } catch {
      // A damaged backup is still listed, and restoring it says what is wrong.
      return null;
    } finally {
      await copy.close();
    }
  }

  /** Null for anything but the name of one of our backups, so no other file can be asked for. */
  async pathOf(name: string): Promise<string | null> {
    const isOurs = (await backupsIn(this.folder)).some((backup) => backup.name === name);
    return isOurs ? join(this.folder, name) : null;
  }

  /** Ballots stay out, since two backups side by side would show how the voters between them voted. */
  async #copyDatabase(file: string): Promise<void> {
    await sql`vacuum into ${file}`.execute(this.#database);
    const copy = await connect(file);
    try {
      await readPragma(copy, 'secure_delete = on');
      await shredBallots(copy);
      // A backup that is put in the database's place must send nothing again.
      // The one made before an upgrade may be older than the outbox.
      if ((await copy.introspection.getTables()).some(({ name }) => name === 'outbox'))
        await copy.deleteFrom('outbox').execute();
    } finally {
      await copy.destroy();
    }
  }

  async #write(reason: BackupReason): Promise<string> {
    // Or the folder would be made again, where the real one has to be put back.
    this.#file.refuseIfMissing();
    // Names are times, so no two may share one.
    this.#latest = Math.max(Date.now(), this.#latest + 1);
    const path = join(this.folder, formatBackupName(this.#latest, reason));
    await mkdir(this.folder, { recursive: true });
    await writeWhole(path, (partial) => this.#copyDatabase(partial));
    await prune(this.folder);
    this.second.send(path, await this.#settings.get('backup-copies'));
    return path;
  }
}
