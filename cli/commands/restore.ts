import { mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { withCheckedCopy } from '../../db/backup-check.ts';
import { backupFolder, backupsIn } from '../../db/backup-files.ts';
import { BACKUP_REASONS } from '../../db/backup-names.ts';
import { databaseFile } from '../../db/data-file.ts';
import { restore } from '../../db/restore.ts';
import { lockFolder } from '../../db/server-lock.ts';
import { setAsideDamaged } from '../../db/set-aside.ts';
import { asStorageFault } from '../../db/storage-fault.ts';
import { accept, type Checked } from '../../diplomacy/problem.ts';
import { inEnglish } from '../../words/languages.ts';
import { say } from '../../words/message.ts';
import { Complaint, orComplain } from '../complaint.ts';
import { readInput } from '../input.ts';
import { type DataOption, withStore } from '../stored.ts';

export async function run(file: string | undefined, { data }: DataOption): Promise<void> {
  if (file === undefined) return listBackups(data);
  const backup = await readInput(file);
  await mkdir(data, { recursive: true, mode: 0o700 });
  const restored = await withStore(data, (store) => restore(store, backup)).catch((error: unknown) => {
    if (!asStorageFault(error)?.isDamage) throw error;
    return replaceDamaged(data, backup);
  });
  const count = orComplain(restored, file);
  console.error(
    inEnglish(say('Restored {count, plural, one {# tournament} other {# tournaments}}.', { count })),
  );
}

async function listBackups(data: string): Promise<void> {
  const backups = await backupsIn(backupFolder(data));
  if (backups.length === 0)
    throw new Complaint(
      `${backupFolder(data)}: there are no backups here. Name a backup file, or another folder with --data.`,
    );
  console.error('Newest first. To bring one back, run this command again with its path.');
  for (const { name, reason } of backups)
    console.log(`${join(backupFolder(data), name)}\t${inEnglish(BACKUP_REASONS[reason])}`);
}

async function replaceDamaged(data: string, backup: Uint8Array): Promise<Checked<number>> {
  const replaced = await withCheckedCopy(data, backup, async (sound) => {
    const unlock = await lockFolder(data);
    const aside = await setAsideDamaged(data);
    await rename(sound, databaseFile(data));
    await unlock();
    console.error(`The damaged database was kept as ${aside}.`);
  });
  return replaced.ok ? accept(replaced.value.length) : replaced;
}
