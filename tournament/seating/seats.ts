import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { type ByPower, type Power, powerName, powersOf } from '../../diplomacy/variant.ts';
import { formatList } from '../../diplomacy/wording.ts';
import {
  type Board,
  type BoardId,
  boardPlayers,
  currentPlayer,
  newSeat,
  type Seat,
  seatOf,
} from '../board.ts';
import { changed, type Outcome } from '../change.ts';
import { needBoard, staleRefusal, unchanged, withBoard, withRound } from '../editing.ts';
import { findPlayer, type PlacedBoard, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { seatingWarnings } from './draft-flaws.ts';
import { seatName } from './names.ts';
import { hasCounts, needSeat, seatingVersion } from './round-boards.ts';
import { boardWarnings, seatsRefusal, unknownPowerRefusal } from './seat-check.ts';

export interface SeatsInput {
  readonly board: BoardId;
  /** A power that is null or left out has no player. */
  readonly seats: ByPower<PlayerId | null>;
  /** `versionOf(board.seats)` */
  readonly version: string;
}

export interface SeatAddress {
  readonly board: BoardId;
  readonly power: Power;
}

export interface SwapInput {
  readonly first: SeatAddress;
  readonly second: SeatAddress;
  /** The round's `seatingVersion`. Without it, a form sent twice would swap them back. */
  readonly version: string;
}

interface PlacedSeat extends PlacedBoard {
  readonly seat: Seat;
}

function needOrdinaryBoard(tournament: Tournament, id: BoardId): Checked<PlacedBoard> {
  const found = needBoard(tournament, id);
  if (!found.ok || !found.value.board.top) return found;
  return refuse(
    'top-board',
    'board',
    `Board ${found.value.board.name} is the top board, whose seats come from its seeds and picks. Change those, or replace a player.`,
  );
}

/** Sets who started as each power. The result, replacements and overrides stay with their powers. */
export function seatPlayers(tournament: Tournament, input: SeatsInput): Outcome {
  const found = needOrdinaryBoard(tournament, input.board);
  if (!found.ok) return found;
  const before = found.value.board;
  const variant = variantOf(tournament, before);
  const unknown = unknownPowerRefusal(input.seats, variant);
  if (unknown) return unknown;
  const seats = powersOf(variant).map((power) => reseated(before, power, input.seats[power] ?? null));
  const altered = seats.filter((seat) => !before.seats.includes(seat));
  if (altered.length === 0) return unchanged('seat-players', tournament);
  if (input.version !== versionOf(before.seats)) return staleRefusal(`the seats of board ${before.name}`);
  const board = { ...before, seats };
  const seated = boardPlayers(before);
  const refusal = seatsRefusal(tournament, board, seated);
  if (refusal) return refusal;
  const news = altered.map(
    ({ player, power }) =>
      `${findPlayer(tournament, player)?.name ?? 'nobody'} as ${powerName(variant, power ?? '')}`,
  );
  const after = withBoard(tournament, board);
  const summary = `Seated ${formatList(news)} on board ${board.name}`;
  return changed('seat-players', summary, after, boardWarnings(after, board, seated));
}

function reseated(board: Board, power: Power, player: PlayerId | null): Seat {
  const seat = seatOf(board, power) ?? newSeat(power, player);
  return seat.player === player ? seat : { ...seat, player };
}

/** On one board this swaps two players' powers; on two, each takes the other's board and power. */
export function swapSeats(tournament: Tournament, input: SwapInput): Outcome {
  const first = needSwappable(tournament, input.first, 'first');
  if (!first.ok) return first;
  const second = needSwappable(tournament, input.second, 'second');
  if (!second.ok) return second;
  const { round } = first.value;
  if (second.value.round !== round) {
    return refuse(
      'other-round',
      'second',
      'Those seats are in different rounds. Choose two in the same round.',
    );
  }
  if (input.version !== seatingVersion(round)) return staleRefusal(`the seating of round ${round.number}`);
  if (first.value.seat === second.value.seat) {
    return refuse('same-seat', 'second', 'That is the same seat twice. Choose two different seats.');
  }
  const boards = round.boards.map((board) => swapped(board, first.value, second.value));
  const altered = boards.filter((board) => !round.boards.includes(board));
  for (const board of altered) {
    const refusal = seatsRefusal(tournament, board, round.boards.flatMap(boardPlayers));
    if (refusal) return refusal;
  }
  const after = withRound(tournament, { ...round, boards });
  const summary = `Swapped ${describeSeat(tournament, first.value)} with ${describeSeat(tournament, second.value)}`;
  return changed('swap-seats', summary, after, seatingWarnings(after, { ...round, boards }, altered));
}

function needSwappable(tournament: Tournament, address: SeatAddress, field: string): Checked<PlacedSeat> {
  const found = needOrdinaryBoard(tournament, address.board);
  if (!found.ok) return found;
  const { board } = found.value;
  if (hasCounts(board)) {
    const message = `Board ${board.name} has centre counts, so its seats cannot be swapped. Correct its players, or record a replacement.`;
    return refuse('has-counts', field, message);
  }
  const seat = needSeat(board, address.power, field);
  return seat.ok ? accept({ ...found.value, seat: seat.value }) : seat;
}

function swapped(board: Board, first: PlacedSeat, second: PlacedSeat): Board {
  if (board !== first.board && board !== second.board) return board;
  const seats = board.seats.map((seat) => {
    if (seat !== first.seat && seat !== second.seat) return seat;
    const { player, replacements } = seat === first.seat ? second.seat : first.seat;
    return { ...seat, player, replacements };
  });
  return { ...board, seats };
}

function describeSeat(tournament: Tournament, { board, seat }: PlacedSeat): string {
  const who = findPlayer(tournament, currentPlayer(seat))?.name ?? 'an empty seat';
  return `${who} (${seatName(tournament, board, seat.power ?? '')})`;
}
