import { existsSync } from 'node:fs';
import { databaseFile, openStore, type Store } from '../db/store.ts';
import { formatList } from '../diplomacy/wording.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { Complaint } from './complaint.ts';

export interface DataOption {
  readonly data: string;
}

export const COMMAND_LINE = { actor: 'Command line' };

export async function withStore<T>(folder: string, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await openStore(folder);
  try {
    return await work(store);
  } finally {
    await store.database.destroy();
  }
}

/** For commands that only make sense with data, so that a mistyped folder is not quietly created. */
export function withExistingStore<T>(folder: string, work: (store: Store) => Promise<T>): Promise<T> {
  if (!existsSync(databaseFile(folder)))
    throw new Complaint(`${folder}: Topboard has no data here. Name the right folder with --data.`);
  return withStore(folder, work);
}

export async function storedTournament({ tournaments }: Store, slug: string): Promise<Tournament> {
  const tournament = await tournaments.read(slug);
  if (tournament) return tournament;
  const slugs = await tournaments.slugs();
  throw new Complaint(
    `There is no tournament “${slug}”. ${slugs.length > 0 ? `Use ${formatList(slugs, 'or')}.` : 'Import or create one first.'}`,
  );
}
