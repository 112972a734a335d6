// A program: `copier FOLDER BACKUP...` copies backups to the second folder, and fails if any cannot be copied.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { prune, writeWhole } from './backup-files.ts';

const [folder = '', ...backups] = process.argv.slice(2);
for (const backup of backups.filter(existsSync)) {
  const copy = join(folder, basename(backup));
  if (!existsSync(copy))
    await writeWhole(copy, async (partial) => writeFile(partial, await readFile(backup)));
}
await prune(folder);
