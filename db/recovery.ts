import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { withCheckedCopy } from './backup-check.ts';
import { backupsIn } from './backup-files.ts';
import type { Backup } from './backup-names.ts';
import { isUnused } from './log.ts';
import type { Store } from './store.ts';

/** A backup that can stand in for a database that has been lost. */
export interface Recovery extends Backup {
  readonly path: string;
  /** Their names. */
  readonly tournaments: readonly string[];
}

/** The newest good backup, if the database has never been used and so must have been emptied or deleted. */
export async function findRecovery(store: Store): Promise<Recovery | null> {
  if (!(await isUnused(store.database))) return null;
  for (const backup of await backupsIn(store.backups.folder)) {
    const path = join(store.backups.folder, backup.name);
    const checked = await withCheckedCopy(store.folder, await readFile(path).catch(() => new Uint8Array()));
    if (checked.ok && checked.value.length > 0) return { ...backup, path, tournaments: checked.value };
  }
  return null;
}
