import { refuse } from '../../diplomacy/problem.ts';
import { type Message, say } from '../../words/message.ts';
import type { BoardId, Seat } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged, withRound } from '../editing.ts';
import { isReleased, type Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { releasedRefusal, seatingVersion } from './round-boards.ts';
import {
  describeSeat,
  needAddress,
  needOrdinaryBoard,
  type PlacedSeat,
  type SeatAddress,
} from './seat-address.ts';

interface Pinning {
  readonly pinned: boolean;
  /** The round's `seatingVersion`. */
  readonly version: string;
}

interface PinSeatsInput extends Pinning {
  readonly seats: readonly SeatAddress[];
}

interface PinBoardInput extends Pinning {
  readonly board: BoardId;
}

export function pinSeats(tournament: Tournament, input: PinSeatsInput): Outcome {
  const placed: PlacedSeat[] = [];
  for (const address of input.seats) {
    const found = needAddress(tournament, address, 'seats');
    if (!found.ok) return found;
    placed.push(found.value);
  }
  const [first] = placed;
  if (!first) return refuse('no-seats', 'seats', say('No seat is chosen. Choose at least one.'));
  if (placed.some(({ round }) => round !== first.round)) {
    return refuse(
      'other-round',
      'seats',
      say('Those seats are in different rounds. Choose seats in one round.'),
    );
  }
  const seats = new Set(placed.map(({ seat }) => seat));
  const what =
    seats.size === 1
      ? describeSeat(tournament, first)
      : say('{seats, plural, one {# seat} other {# seats}} in round {round}', {
          seats: seats.size,
          round: first.round.number,
        });
  return setPins(tournament, first.round, { ...input, command: 'pin-seats', seats, what });
}

/** A board is pinned when all its seats are, the empty ones too. */
export function pinBoard(tournament: Tournament, input: PinBoardInput): Outcome {
  const found = needOrdinaryBoard(tournament, input.board);
  if (!found.ok) return found;
  const { round, board } = found.value;
  const seats = new Set(board.seats);
  return setPins(tournament, round, {
    ...input,
    command: 'pin-board',
    seats,
    what: say('board {board}', { board: boardCalled(board.name) }),
  });
}

interface PinChange extends Pinning {
  readonly command: string;
  readonly seats: ReadonlySet<Seat>;
  readonly what: Message;
}

function setPins(tournament: Tournament, round: Round, change: PinChange): Outcome {
  const { command, pinned, seats } = change;
  if (isReleased(round)) return releasedRefusal(round);
  if (change.version !== seatingVersion(round))
    return staleRefusal(say('the seating of round {round}', { round: round.number }));
  const changes = (seat: Seat): boolean => seats.has(seat) && seat.pinned !== pinned;
  if (![...seats].some(changes)) return unchanged(command, tournament);
  const boards = round.boards.map((board) =>
    board.seats.some(changes)
      ? { ...board, seats: board.seats.map((seat) => (changes(seat) ? { ...seat, pinned } : seat)) }
      : board,
  );
  const summary = pinned
    ? say('Pinned {seats}', { seats: change.what })
    : say('Unpinned {seats}', { seats: change.what });
  return changed(command, summary, withRound(tournament, { ...round, boards }));
}
