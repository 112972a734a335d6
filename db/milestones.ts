import type { Round } from '../tournament/round.ts';
import { isReleased } from '../tournament/round.ts';
import type { Tournament } from '../tournament/tournament.ts';
import type { BackupReason } from './backup-names.ts';
import type { Store } from './store.ts';

/** Backs up after the changes that a director would least like to lose, however they were made. */
export function backUpAtMilestones({ tournaments, backups }: Store): void {
  tournaments.ledger.onChange((_, before, after) => {
    const reason = before && milestoneBetween(before, after);
    if (reason) backups.start(reason);
  });
}

function milestoneBetween(before: Tournament, after: Tournament): BackupReason | null {
  const hasBecome = (isSo: (round: Round) => boolean): boolean =>
    after.rounds.some((round, index) => {
      const earlier = before.rounds[index];
      return isSo(round) && !(earlier && isSo(earlier));
    });
  if (after.locked && !before.locked) return 'lock';
  if (hasBecome(({ state }) => state === 'finished')) return 'round-end';
  return hasBecome(isReleased) ? 'release' : null;
}
