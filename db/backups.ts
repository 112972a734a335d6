import { copyFile, mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { shredBallots } from './award-ballots.ts';
import {
  type Backup,
  type BackupReason,
  formatBackupName,
  parseBackupName,
  surplusBackups,
} from './backup-names.ts';
import { connect, type Database, readPragma } from './database.ts';
import { openEngine } from './engine.ts';
import type { LogEntry } from './log.ts';

/** Whole copies of the database, private links included, in a folder beside it. */
export class Backups {
  readonly folder: string;
  /** Why the last backup did not reach the second folder, if it did not. */
  copyFailure: string | null = null;
  readonly #database: Database;
  readonly #secondFolder: () => Promise<string | null>;
  #latest = 0;

  constructor(database: Database, folder: string, secondFolder: () => Promise<string | null>) {
    this.#database = database;
    this.folder = folder;
    this.#secondFolder = secondFolder;
  }

  /** Returns the path of the new backup. */
  async make(reason: BackupReason): Promise<string> {
    // Names are times, so no two may share one.
    this.#latest = Math.max(Date.now(), this.#latest + 1);
    const name = formatBackupName(this.#latest, reason);
    const path = join(this.folder, name);
    await mkdir(this.folder, { recursive: true });
    await writeWhole(path, (partial) => this.#copyDatabase(partial));
    await prune(this.folder);
    await this.#copyToSecondFolder(path, name);
    return path;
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
  async lastChangeIn({ name }: Backup): Promise<string | null> {
    const copy = await openEngine(join(this.folder, name));
    try {
      const [last] = await copy.all('select summary from change order by revision desc limit 1', []);
      return (last as Pick<LogEntry, 'summary'> | undefined)?.summary ?? null;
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
    } finally {
      await copy.destroy();
    }
  }

  async #copyToSecondFolder(path: string, name: string): Promise<void> {
    this.copyFailure = null;
    const folder = await this.#secondFolder();
    if (!folder) return;
    try {
      await writeWhole(join(folder, name), (partial) => copyFile(path, partial));
      await prune(folder);
    } catch {
      // A stick that has been pulled out must not stop the tournament.
      this.copyFailure = `The last backup could not be copied to ${folder}. Check that it is plugged in and has room.`;
    }
  }
}

/** A backup gets its name only once it is complete and on the disk. */
async function writeWhole(path: string, write: (partial: string) => Promise<unknown>): Promise<void> {
  const partial = `${path}.partial`;
  try {
    await write(partial);
    const file = await open(partial, 'r+');
    await file.sync().finally(() => file.close());
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

export async function backupsIn(folder: string): Promise<Backup[]> {
  const names = await readdir(folder).catch(() => []);
  return names.flatMap((name) => parseBackupName(name) ?? []).sort((a, b) => b.at - a.at);
}

async function prune(folder: string): Promise<void> {
  for (const { name } of surplusBackups(await backupsIn(folder)))
    await rm(join(folder, name), { force: true });
}
