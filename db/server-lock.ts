import { join } from 'node:path';
import { say } from '../words/message.ts';
import { openEngine } from './engine.ts';
import { StorageFault } from './storage-fault.ts';

export class FolderInUse extends StorageFault {}

/**
 * Keeps a second server off a data folder, and returns the way to let go. The lock is SQLite's own on an
 * empty file, so the system drops it however the process ends, and none is ever left stale.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const engine = await openEngine(join(folder, 'server.lock'));
  try {
    await engine.all('pragma busy_timeout = 0', []);
    await engine.all('pragma journal_mode = off', []);
    await engine.all('begin exclusive', []);
  } catch (error) {
    await engine.close();
    if (!String(error).includes('database is locked')) throw error;
    throw new FolderInUse(
      say('Topboard is already running on {folder}. Use that one, or stop it first.', { folder }),
    );
  }
  return () => engine.close();
}
