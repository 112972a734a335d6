import type { Board } from '../board.ts';
import type { Tournament } from '../tournament.ts';

export function isPinned(board: Board): boolean {
  return board.seats.every((seat) => seat.pinned);
}

/** The top board and boards of other variants are made by other means, and no seating changes them. */
export function isOutsideSeating(tournament: Tournament, board: Board): boolean {
  return board.top !== null || board.variant !== tournament.variant;
}

/** Whether seating the round again leaves the whole board as it is, and seats the others without its players. */
export function isKept(tournament: Tournament, board: Board): boolean {
  return isOutsideSeating(tournament, board) || isPinned(board);
}
