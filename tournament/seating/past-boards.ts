import type { Power } from '../../diplomacy/variant.ts';
import type { PlayedBoard } from '../../seeding/request.ts';
import { type Board, type Seat, seatHolders } from '../board.ts';
import { isReleased, type Round } from '../round.ts';
import type { Pair, Tournament } from '../tournament.ts';

/**
 * A seat's power as the search sees it. A seat with no power yet goes under a name of its own, so its holder
 * has opponents but repeats nothing. France in another variant is not the France of `variant`.
 */
export function playedPower(board: Board, seat: Seat, variant: string): Power {
  if (seat.power === null) return `unpicked ${board.id} ${board.seats.indexOf(seat)}`;
  return board.variant === variant ? seat.power : `${board.variant} ${seat.power}`;
}

export function asPlayed(boards: readonly Board[], variant: string): PlayedBoard[] {
  return boards.map((board) =>
    Object.fromEntries(board.seats.map((seat) => [playedPower(board, seat, variant), seatHolders(seat)])),
  );
}

/** What a round should not repeat: every other round, or once it is released, those before it. */
export function historyFor(
  tournament: Tournament,
  round: Round,
  variant = tournament.variant,
): PlayedBoard[][] {
  return tournament.rounds
    .filter(({ number }) => (isReleased(round) ? number < round.number : number !== round.number))
    .filter(({ boards }) => boards.length > 0)
    .map(({ boards }) => asPlayed(boards, variant));
}

/** The named pairs, and every two team-mates. */
export function pairsToKeepApart({ apart, teams }: Tournament): Pair[] {
  const teamMates = teams.flatMap(({ players }) =>
    players.flatMap((first, index) => players.slice(index + 1).map((second): Pair => [first, second])),
  );
  return [...apart, ...teamMates];
}
