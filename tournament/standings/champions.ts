import { findTopBoard } from '../lookup.ts';
import type { View } from '../views/view.ts';
import type { StandingRow } from './standings.ts';

/** Whoever ranks first once everything that was planned has been played. */
export function championsOf({ tournament, standings }: View): StandingRow[] {
  const { rounds, rules } = tournament;
  const awaitsTopBoard = rules.topBoard !== null && !findTopBoard(tournament);
  const isOver = rounds.length > 0 && rounds.every((round) => round.state === 'finished') && !awaitsTopBoard;
  return isOver && standings ? standings.rows.filter((row) => row.rank === 1) : [];
}
