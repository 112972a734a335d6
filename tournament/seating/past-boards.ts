import type { PlayedBoard } from '../../seeding/request.ts';
import { type Board, seatHolders } from '../board.ts';
import { isReleased, type Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';

/** A seat with no power yet goes under a name of its own, so its holder has opponents but repeats nothing. */
export function asPlayed(board: Board): PlayedBoard {
  return Object.fromEntries(
    board.seats.map((seat) => [seat.power ?? `unpicked ${board.id} ${seat.player}`, seatHolders(seat)]),
  );
}

/** What a round should not repeat: every other round, or once it is released, those before it. */
export function historyFor(tournament: Tournament, round: Round): PlayedBoard[][] {
  return tournament.rounds
    .filter(({ number }) => (isReleased(round) ? number < round.number : number !== round.number))
    .map(({ boards }) => boards.map(asPlayed));
}
