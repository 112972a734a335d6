import type { BoardId } from '../board.ts';
import { allBoards } from '../lookup.ts';
import type { Tournament } from '../tournament.ts';

/** `b1`, `b2` and so on: one more than the highest in the tournament. */
export function nextBoardId(tournament: Tournament): BoardId {
  const numbers = allBoards(tournament).map(({ board }) => Number(/^b(\d{1,9})$/.exec(board.id)?.[1] ?? 0));
  return `b${Math.max(0, ...numbers) + 1}`;
}

/** The lowest N for which no board of the tournament is named `ROUND-N`. */
export function nextBoardNumber(tournament: Tournament, round: number): number {
  const taken = new Set(allBoards(tournament).map(({ board }) => board.name));
  let number = 1;
  while (taken.has(`${round}-${number}`)) number++;
  return number;
}

export function nextBoardName(tournament: Tournament, round: number): string {
  return `${round}-${nextBoardNumber(tournament, round)}`;
}
