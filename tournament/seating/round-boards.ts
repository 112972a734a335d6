import { accept, type Checked, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { lastYear } from '../../diplomacy/result.ts';
import { type ByPower, type Power, powersOf, type Variant } from '../../diplomacy/variant.ts';
import { say, sentences } from '../../words/message.ts';
import type { PublicBoard } from '../board.ts';
import { type Board, newBoard, newSeat, type Seat, seatHolders, seatOf } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { withRound } from '../editing.ts';
import type { PlacedBoard } from '../lookup.ts';
import { hasEnded, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isReleased, type Round, reopened } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { nextBoardId, nextBoardName, nextBoardNumber } from './board-names.ts';
import { isOutsideSeating } from './kept-boards.ts';

export function hasCounts(board: PublicBoard): boolean {
  return lastYear(board.result) !== null;
}

/** Covers who sits where in a round, and nothing else. */
export function seatingVersion(round: Round): string {
  const boards = round.boards.map(({ id, seats }) => [
    id,
    seats.map((seat) => JSON.stringify([seat.power, seatHolders(seat)])).sort(),
  ]);
  return versionOf(Object.fromEntries(boards));
}

export function needSeat(board: Board, power: Power, field: string): Checked<Seat> {
  const seat = seatOf(board, power);
  if (seat) return accept(seat);
  const remedy = board.seats.some((other) => other.power === null)
    ? say('Give out the powers first.')
    : say('Choose one of its powers.');
  return refuse(
    'unknown-power',
    field,
    sentences(
      say('Board {board} has no seat for “{power}”.', { board: boardCalled(board.name), power }),
      remedy,
    ),
  );
}

export function releasedRefusal(round: Round): Refusal {
  return refuse(
    'round-released',
    'round',
    say(
      'Round {round} is released, so its boards stay as they are. Add a late board, replace a player, or make the boards a draft again.',
      { round: round.number },
    ),
  );
}

/** A new board, with the round's next name and table. */
export function nextBoard(
  tournament: Tournament,
  round: number,
  players: ByPower<PlayerId | null>,
  variant: Variant = variantOf(tournament),
): Board {
  const seats = powersOf(variant).map((power) => newSeat(power, players[power] ?? null));
  const board = newBoard(nextBoardId(tournament), nextBoardName(tournament, round), variant.id, seats);
  return { ...board, table: String(nextBoardNumber(tournament, round)) };
}

export function withAddedBoard(tournament: Tournament, round: Round, board: Board): Tournament {
  const open: Round = isReleased(round) ? reopened(round) : { ...round, state: 'draft' };
  return withRound(tournament, { ...open, boards: [...open.boards, board] });
}

/** A round that is left with no board goes back to where it was before any was made. */
export function keepingBoards(round: Round, boards: readonly Board[]): Round {
  if (boards.length > 0) return { ...round, boards };
  return { ...round, boards, seed: null, state: round.attendance.size > 0 ? 'roll-call' : 'planned' };
}

/** Taking away its last board in play finishes a round. */
export function withoutBoard(tournament: Tournament, { round, board }: PlacedBoard): Tournament {
  const others = round.boards.filter((other) => other !== board);
  const rest = keepingBoards(round, others);
  const isOver = rest.state === 'released' && others.every((other) => hasEnded(tournament, other));
  return withRound(tournament, isOver ? { ...rest, state: 'finished' } : rest);
}

/** The round with only the boards that are outside the seating. */
export function withoutSeating(tournament: Tournament, round: Round): Round {
  const kept = round.boards.filter((board) => isOutsideSeating(tournament, board));
  return { ...keepingBoards(round, kept), seed: null };
}
