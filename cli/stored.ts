import { existsSync, statSync } from 'node:fs';
import { backupFolder, backupsIn } from '../db/backup-files.ts';
import { databaseFile } from '../db/data-file.ts';
import { damagedJournals, openStore, type Store } from '../db/store.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { inEnglish } from '../words/languages.ts';
import { anyOf, say } from '../words/message.ts';
import { Complaint } from './complaint.ts';

export interface DataOption {
  readonly data: string;
}

export const COMMAND_LINE = { actor: say('Command line') };

const COPYING_MS = 10_000;

export async function withStore<T>(folder: string, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await openStore(folder);
  try {
    return await work(store);
  } finally {
    const lag = await store.backups.second.settle(COPYING_MS);
    if (lag)
      console.error(
        `warning: the backup did not reach ${lag.folder}. Check that it is plugged in and has room.`,
      );
    for (const subject of damagedJournals(store))
      console.error(
        `warning: what is stored as ${subject} is damaged, and was left out. A backup may have it.`,
      );
    await store.close();
  }
}

/** For commands that only make sense with data, so that a mistyped folder is not quietly created. */
export async function withExistingStore<T>(folder: string, work: (store: Store) => Promise<T>): Promise<T> {
  if (existsSync(databaseFile(folder)) && statSync(databaseFile(folder)).size > 0)
    return withStore(folder, work);
  const hasBackups = (await backupsIn(backupFolder(folder))).length > 0;
  throw new Complaint(
    hasBackups
      ? `${folder}: The database is empty or missing, but there are backups. Run “topboard restore” to list them.`
      : `${folder}: Topboard has no data here. Name the right folder with --data.`,
  );
}

export async function storedTournament({ tournaments }: Store, slug: string): Promise<Tournament> {
  const tournament = await tournaments.read(slug);
  if (tournament) return tournament;
  const slugs = await tournaments.slugs();
  throw new Complaint(
    `There is no tournament “${slug}”. ${slugs.length > 0 ? `Use ${inEnglish(anyOf(slugs))}.` : 'Import or create one first.'}`,
  );
}
