import { say } from '../../words/message.ts';
import { findTopBoard } from '../lookup.ts';
import { isReleased } from '../round.ts';
import type { PublicTournament } from '../tournament.ts';
import type { View } from '../views/view.ts';
import type { StandingRow } from './standings.ts';

/** Whoever ranks first once everything that was planned has been played. */
export function championsOf({ tournament, standings }: View): StandingRow[] {
  const isOver = tournament.rounds.length > 0 && stillToPlay(tournament).length === 0;
  return isOver && standings ? standings.rows.filter((row) => row.rank === 1) : [];
}

/** A sentence for each thing that stands between the standings and a champion. */
export function stillToPlay(tournament: PublicTournament): string[] {
  const top = findTopBoard(tournament);
  const open = tournament.rounds.filter(({ state }) => state !== 'finished');
  return [
    ...(tournament.rules.topBoard && !top ? [say('The top board has not been played.')] : []),
    ...open.map((round) =>
      say('Round {round} {value}.', {
        round: round.number,
        value: isReleased(round) ? say('still has boards in play') : say('has not been played'),
      }),
    ),
  ];
}
