import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { databaseFile } from './data-file.ts';

/** A damaged database cannot be backed up, so it is kept whole under another name. The caller has the lock. */
export async function setAsideDamaged(folder: string): Promise<string> {
  const [file, aside] = [databaseFile(folder), join(folder, `damaged-${Date.now()}.db`)];
  for (const suffix of ['', '-wal', '-shm'])
    if (existsSync(file + suffix)) await rename(file + suffix, aside + suffix);
  return aside;
}
