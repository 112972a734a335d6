import type { BoardId } from '../board.ts';
import { numberedIds } from '../ids.ts';
import { allBoards } from '../lookup.ts';
import type { Tournament } from '../tournament.ts';

export function nextBoardId(tournament: Tournament): BoardId {
  return numberedIds(tournament, 'b').next().value;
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
