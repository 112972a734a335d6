import { accept } from '../diplomacy/problem.ts';
import { type Club, type ClubOutcome, EMPTY_CLUB } from '../tournament/club/club.ts';
import { CLUB } from './facts/club-facts.ts';
import { parseSubject } from './journal.ts';
import type { Decide } from './ledger.ts';
import { type LogEntry, readLog } from './log.ts';
import type { Store } from './store.ts';

export async function readClub(store: Store): Promise<Club> {
  return (await store.club.read(CLUB)) ?? EMPTY_CLUB;
}

export function onClub(command: (club: Club) => ClubOutcome): Decide<Club> {
  return (club) => {
    const outcome = command(club ?? EMPTY_CLUB);
    return outcome.ok ? accept({ ...outcome.value, value: outcome.value.club }, outcome.warnings) : outcome;
  };
}

/** Newest first. The club's subject is that of a journal whose tournament has no slug. */
export function readClubLog({ database }: Store, limit: number): Promise<LogEntry[]> {
  return readLog(database, parseSubject(CLUB).slug, { before: Number.MAX_SAFE_INTEGER, limit, games: false });
}
