import { accept } from '../diplomacy/problem.ts';
import { type Directory, type DirectoryOutcome, EMPTY_DIRECTORY } from '../tournament/leagues/directory.ts';
import { DIRECTORY } from './facts/directory-facts.ts';
import { parseSubject } from './journal.ts';
import type { Decide } from './ledger.ts';
import { type LogEntry, readLog } from './log.ts';
import type { Store } from './store.ts';

export async function readDirectory(store: Store): Promise<Directory> {
  return (await store.directory.read(DIRECTORY)) ?? EMPTY_DIRECTORY;
}

export function onDirectory(command: (directory: Directory) => DirectoryOutcome): Decide<Directory> {
  return (directory) => {
    const outcome = command(directory ?? EMPTY_DIRECTORY);
    return outcome.ok
      ? accept({ ...outcome.value, value: outcome.value.directory }, outcome.warnings)
      : outcome;
  };
}

/** Newest first. The directory's subject is that of a journal whose tournament has no slug. */
export function readDirectoryLog({ database }: Store, limit: number): Promise<LogEntry[]> {
  return readLog(database, parseSubject(DIRECTORY).slug, {
    before: Number.MAX_SAFE_INTEGER,
    limit,
    games: false,
  });
}
