// Backups as files in a folder.
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import stubborn from 'stubborn-fs';
import { type Backup, parseBackupName, surplusBackups } from './backup-names.ts';

/** On Windows a virus scanner holds each new file for a moment, and meanwhile refuses it to us. */
const WHILE_HELD = { timeout: 10_000 };
const REMOVING = { force: true, maxRetries: 3 };

export function backupFolder(dataFolder: string): string {
  return join(dataFolder, 'backups');
}

/** A backup gets its name only once it is complete and on the disk. */
export async function writeWhole(path: string, write: (partial: string) => Promise<unknown>): Promise<void> {
  const partial = `${path}.partial`;
  try {
    await write(partial);
    const file = await stubborn.retry.open(WHILE_HELD)(partial, 'r+');
    await stubborn.retry
      .fsync(WHILE_HELD)(file)
      .finally(() => stubborn.attempt.close(file));
    await stubborn.retry.rename(WHILE_HELD)(partial, path);
  } finally {
    await rm(partial, REMOVING);
  }
}

/** Newest first. */
export async function backupsIn(folder: string): Promise<Backup[]> {
  const names = await readdir(folder).catch(() => []);
  return names.flatMap((name) => parseBackupName(name) ?? []).sort((a, b) => b.at - a.at);
}

/** One that is held now goes the next time. */
export async function prune(folder: string): Promise<void> {
  for (const { name } of surplusBackups(await backupsIn(folder)))
    await stubborn.attempt.unlink(join(folder, name));
}
