import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { type Board, boardPlayers } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, withRound } from '../editing.ts';
import { findBoard, findRound } from '../lookup.ts';
import type { Round } from '../round.ts';
import { cutBoardWarnings } from '../stages/cut-boards.ts';
import type { Tournament } from '../tournament.ts';
import { tableWarnings, withFixedTables } from './fixed-tables.ts';
import { hasCounts, seatingVersion } from './round-boards.ts';
import { seatingWarnings } from './round-flaws.ts';
import { describeSeat, needAddress, type PlacedSeat, type SeatAddress } from './seat-address.ts';
import { seatsRefusal } from './seat-check.ts';

export interface SeatPair {
  readonly first: SeatAddress;
  readonly second: SeatAddress;
}

interface SwapInput extends SeatPair {
  /** The round's `seatingVersion`. Without it, a form sent twice would swap them back. */
  readonly version: string;
}

interface PlannedSwap {
  readonly first: PlacedSeat;
  readonly second: PlacedSeat;
  /** The round, and the boards that differ, as they would be afterwards. */
  readonly round: Round;
  readonly altered: readonly Board[];
}

/** On one board this swaps two players' powers; on two, each takes the other's seat. Pins stay with the seats. */
export function swapSeats(tournament: Tournament, input: SwapInput): Outcome {
  const before = findBoard(tournament, input.first.board)?.round;
  if (before && input.version !== seatingVersion(before)) {
    return staleRefusal(say('the seating of round {round}', { round: before.number }));
  }
  const swap = planSwap(tournament, input);
  if (!swap.ok) return swap;
  const { first, second, round, altered } = swap.value;
  const after = withRound(tournament, withFixedTables(tournament, round));
  const summary = say('Swapped {first} with {second}', {
    first: describeSeat(tournament, first),
    second: describeSeat(tournament, second),
  });
  return changed('swap-seats', summary, after, [
    ...seatingWarnings(after, round, altered),
    ...cutBoardWarnings(after, round, altered),
    ...tableWarnings(after, findRound(after, round.number) ?? round, altered.flatMap(boardPlayers)),
  ]);
}

export function planSwap(tournament: Tournament, pair: SeatPair): Checked<PlannedSwap> {
  const first = needSwappable(tournament, pair.first, 'first');
  if (!first.ok) return first;
  const second = needSwappable(tournament, pair.second, 'second');
  if (!second.ok) return second;
  const { round, board, seat } = first.value;
  if (second.value.round !== round) {
    return refuse(
      'other-round',
      'second',
      say('Those seats are in different rounds. Choose two in the same round.'),
    );
  }
  if (seat === second.value.seat) {
    return refuse('same-seat', 'second', say('That is the same seat twice. Choose two different seats.'));
  }
  if (board === second.value.board && seat.power === null && second.value.seat.power === null) {
    const message = say(
      'Both seats are on board {board} and have no power yet, so a swap would change nothing. Choose seats on two boards.',
      { board: boardCalled(board.name) },
    );
    return refuse('same-board', 'second', message);
  }
  const boards = round.boards.map((each) => swapped(each, first.value, second.value));
  const altered = boards.filter((each) => !round.boards.includes(each));
  for (const each of altered) {
    const refusal = seatsRefusal(tournament, each, round.boards.flatMap(boardPlayers));
    if (refusal) return refusal;
  }
  return accept({ first: first.value, second: second.value, round: { ...round, boards }, altered });
}

function needSwappable(tournament: Tournament, address: SeatAddress, field: string): Checked<PlacedSeat> {
  const found = needAddress(tournament, address, field);
  if (!found.ok || !hasCounts(found.value.board)) return found;
  const message = say(
    'Board {board} has centre counts, so its seats cannot be swapped. Correct its players, or record a replacement.',
    { board: boardCalled(found.value.board.name) },
  );
  return refuse('has-counts', field, message);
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
