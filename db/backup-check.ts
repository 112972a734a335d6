import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Checked } from '../diplomacy/problem.ts';
import { accept, refuse } from '../diplomacy/problem.ts';
import { checkDirectory } from '../tournament/leagues/check.ts';
import { checkTournament } from '../tournament/validity.ts';
import { say } from '../words/message.ts';
import { databaseFile } from './data-file.ts';
import { prepare, readPragma } from './database.ts';
import { readDirectory } from './directory.ts';
import { journalSubjects, parseSubject } from './journal.ts';
import { asStorageFault } from './storage-fault.ts';
import type { Store } from './store.ts';
import { connectStore, damagedJournals } from './store.ts';

const SQLITE_HEADER = 'SQLite format 3';

const DAMAGED = refuse(
  'damaged-backup',
  'file',
  say('That backup is damaged, so nothing was changed. Choose another.'),
);

/** Does the work only if the backup is sound, on a copy that has been brought up to date. Returns its tournaments' names. */
export async function withCheckedCopy(
  folder: string,
  backup: Uint8Array,
  work: (file: string) => Promise<void> = async () => {},
): Promise<Checked<string[]>> {
  if (!new TextDecoder().decode(backup.subarray(0, 16)).startsWith(SQLITE_HEADER)) {
    return refuse(
      'not-a-backup',
      'file',
      say(
        'That file is not a Topboard backup, so nothing was changed. Choose one whose name ends in .db. A tournament file is opened from the list of tournaments.',
      ),
    );
  }
  const trial = await mkdtemp(join(folder, 'restoring-'));
  try {
    await writeFile(databaseFile(trial), backup);
    const checked = await inspect(trial);
    if (checked.ok) await work(databaseFile(trial));
    return checked;
  } finally {
    await rm(trial, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function inspect(folder: string): Promise<Checked<string[]>> {
  let store: Store | undefined;
  try {
    store = await connectStore(folder);
    await prepare(store.database);
    const tournaments = await store.tournaments.readAll();
    const isSound =
      (await readPragma(store.database, 'integrity_check')) === 'ok' &&
      (await readPragma(store.database, 'foreign_key_check')) === undefined &&
      tournaments.every((tournament) => checkTournament(tournament).ok) &&
      checkDirectory(await readDirectory(store)).ok &&
      (await areJournalsSound(store));
    return isSound ? accept(tournaments.map(({ name }) => name)) : DAMAGED;
  } catch (error) {
    const fault = asStorageFault(error);
    return fault && !fault.isDamage ? refuse('unusable-backup', 'file', fault.reason) : DAMAGED;
  } finally {
    await store?.close();
  }
}

async function areJournalsSound(store: Store): Promise<boolean> {
  const journals = { games: store.games, clocks: store.clocks, screens: store.screens, logo: store.logos };
  for (const subject of await journalSubjects(store.database)) {
    const { kind } = parseSubject(subject);
    if (kind) await journals[kind].read(subject);
  }
  return damagedJournals(store).length === 0;
}
