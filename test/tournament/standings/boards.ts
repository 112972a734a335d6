import type { Board, Seat } from '../../../tournament/board.ts';
import { standingsOf } from '../../../tournament/standings/standings.ts';
import type { Tournament } from '../../../tournament/tournament.ts';
import { aBoard, counts } from '../../builders.ts';

type BoardParts = Parameters<typeof aBoard>[0];

/** Time was called after 1908 on these counts, Austria first. */
export function played(centres: number[], parts: BoardParts = {}) {
  return aBoard({ centres: { 1908: counts(...centres) }, ending: { type: 'time' }, ...parts });
}

/** A board on which the director gave p1, p2… these scores. The other seats are empty. */
export function awarded(scores: number[], parts: BoardParts = {}): Board {
  const board = played([5, 5, 5, 5, 5, 5, 4], parts);
  const seats = board.seats.map((seat, index) => {
    const score = scores[index];
    return score === undefined
      ? { ...seat, player: null }
      : { ...seat, override: { score, reason: 'Ruling' } };
  });
  return { ...board, seats };
}

export function withSeat(board: Board, power: string, parts: Partial<Seat>): Board {
  return {
    ...board,
    seats: board.seats.map((seat) => (seat.power === power ? { ...seat, ...parts } : seat)),
  };
}

export function roundEach(...boards: Board[]) {
  return boards.map((board) => ({ boards: [board] }));
}

export function rowOf(tournament: Tournament, player: string) {
  return standingsOf(tournament).rows.find((row) => row.player.id === player);
}

/** "1 p3, 2 p1, 2 p2, null p4" */
export function ranks(tournament: Tournament) {
  return standingsOf(tournament)
    .rows.map(({ rank, player }) => `${rank} ${player.id}`)
    .join(', ');
}
