import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { say } from '../words/message.ts';
import { StorageFault } from './storage-fault.ts';

export function databaseFile(folder: string): string {
  return join(folder, 'topboard.db');
}

/**
 * Watches that the open database is still the file at its path. Once it is deleted or moved, SQLite goes on
 * writing to it without complaint, and the next start would not find it.
 */
export class DataFile {
  readonly path: string;
  #identity: string | null = null;

  constructor(folder: string) {
    this.path = databaseFile(folder);
  }

  /** Call once it has contents: on a FAT stick an empty file has no lasting number. */
  startWatching(): void {
    this.#identity = this.#identify();
  }

  isInPlace(): boolean {
    if (this.#identity === null) return true;
    return this.#identify() === this.#identity && existsSync(`${this.path}-wal`);
  }

  refuseIfMissing(): void {
    if (this.isInPlace()) return;
    throw new StorageFault(
      say(
        'Nothing was saved, because the data folder on the director’s laptop has been deleted, moved or unplugged. The director’s pages say what to do.',
      ),
    );
  }

  #identify(): string {
    try {
      const { dev, ino } = statSync(this.path, { bigint: true });
      return `${dev} ${ino}`;
    } catch {
      return 'missing';
    }
  }
}
