import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { type Message, say } from '../../words/message.ts';
import { type Board, type BoardId, currentPlayer, type Seat } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { needBoard } from '../editing.ts';
import { findPlayer, type PlacedBoard } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Tournament } from '../tournament.ts';
import { seatName } from './names.ts';
import { needSeat } from './round-boards.ts';

/** A seat by its power, or by who is in it. A null player names an empty seat that has no power either. */
export type SeatAddress =
  | { readonly board: BoardId; readonly power: Power }
  | { readonly board: BoardId; readonly player: PlayerId | null };

export interface PlacedSeat extends PlacedBoard {
  readonly seat: Seat;
}

export function addressOf({ id }: Board, seat: Seat): SeatAddress {
  return seat.power === null ? { board: id, player: currentPlayer(seat) } : { board: id, power: seat.power };
}

export function needOrdinaryBoard(tournament: Tournament, id: BoardId): Checked<PlacedBoard> {
  const found = needBoard(tournament, id);
  if (!found.ok || !found.value.board.top) return found;
  return refuse(
    'top-board',
    'board',
    say(
      'Board {board} is the top board. Its seats come from its seeds and picks. Change those, or replace a player.',
      { board: boardCalled(found.value.board.name) },
    ),
  );
}

export function needAddress(
  tournament: Tournament,
  address: SeatAddress,
  field: string,
): Checked<PlacedSeat> {
  const found = needOrdinaryBoard(tournament, address.board);
  if (!found.ok) return found;
  const { board } = found.value;
  const seat =
    'power' in address ? needSeat(board, address.power, field) : needSeatOf(board, address.player, field);
  return seat.ok ? accept({ ...found.value, seat: seat.value }) : seat;
}

function needSeatOf(board: Board, player: PlayerId | null, field: string): Checked<Seat> {
  const seat = board.seats.find(
    (each) => currentPlayer(each) === player && (player !== null || each.power === null),
  );
  if (seat) return accept(seat);
  return refuse(
    'unknown-seat',
    field,
    say('Board {board} has no such seat now. Choose one of those shown.', { board: boardCalled(board.name) }),
  );
}

/** "Ada Okoro (France on board 2-1)" */
export function describeSeat(tournament: Tournament, { board, seat }: PlacedSeat): Message {
  const who = findPlayer(tournament, currentPlayer(seat))?.name ?? say('an empty seat');
  return seat.power === null
    ? say('{player} (board {board})', { player: who, board: boardCalled(board.name) })
    : say('{player} ({seat})', { player: who, seat: seatName(tournament, board, seat.power) });
}
