import { type Message, say } from '../../words/message.ts';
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
export function stillToPlay(tournament: PublicTournament): Message[] {
  const top = findTopBoard(tournament);
  const open = tournament.rounds.filter(({ state }) => state !== 'finished');
  return [
    ...(tournament.rules.topBoard && !top ? [say('The top board has not been played.')] : []),
    ...open.map((round) =>
      isReleased(round)
        ? say('Round {round} still has boards in play.', { round: round.number })
        : say('Round {round} has not been played.', { round: round.number }),
    ),
  ];
}
