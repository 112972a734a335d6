import { findRound, hasEnded } from './lookup.ts';
import { isReleased, type Round } from './round.ts';
import type { Tournament } from './tournament.ts';

/** Undoing one board's result can reopen or finish a round whose state some other board last set. */
export function afterUndo(restored: Tournament, current: Tournament): Tournament {
  const isComplete = (tournament: Tournament, round: Round | undefined): boolean =>
    round?.boards.every((board) => hasEnded(tournament, board)) ?? false;
  const rounds = restored.rounds.map((round): Round => {
    const complete = isComplete(restored, round);
    if (!isReleased(round) || complete === isComplete(current, findRound(current, round.number)))
      return round;
    return { ...round, state: complete ? 'finished' : 'released' };
  });
  return { ...restored, rounds };
}
