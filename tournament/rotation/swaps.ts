import { type Problem, problem, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { lastYear } from '../../diplomacy/result.ts';
import { type Power, powerName } from '../../diplomacy/variant.ts';
import { type Message, say, type Words } from '../../words/message.ts';
import { type Board, type BoardId, currentPlayer, type Swap, seatOf } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { unchanged } from '../editing.ts';
import { findPlayer, variantOf } from '../lookup.ts';
import { needPlayableBoard } from '../results/settle.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal } from '../validity/faults.ts';
import { swapFaults } from '../validity/variant-boards.ts';
import { PERIOD } from './play.ts';
import { withResettledBoard } from './resettle.ts';
import { rotationOf } from './rotation.ts';

interface SwapEntry extends Swap {
  readonly board: BoardId;
}

/** `year` is the odd year after which they swapped. Its counts may come before or after. */
export function recordSwap(tournament: Tournament, { board: id, year, first, second }: SwapEntry): Outcome {
  const found = needPlayableBoard(tournament, id);
  if (!found.ok) return found;
  const before = found.value.board;
  const swap = { year, first, second };
  if (before.swaps.some((other) => isSame(other, swap))) return unchanged('record-swap', tournament);
  const board = { ...before, swaps: [...before.swaps, swap].sort((a, b) => a.year - b.year) };
  const refusal =
    firstRefusal(swapFaults(board, variantOf(tournament, board))) ?? timingRefusal(tournament, board, swap);
  if (refusal) return refusal;
  const { value, warnings } = withResettledBoard(tournament, board);
  return changed(
    'record-swap',
    say('Recorded {swap}', { swap: describeSwap(tournament, board, swap) }),
    value,
    [...undoneWarnings(tournament, board, swap), ...warnings],
  );
}

export function removeSwap(tournament: Tournament, input: SwapEntry): Outcome {
  const found = needPlayableBoard(tournament, input.board);
  if (!found.ok) return found;
  const before = found.value.board;
  const swaps = before.swaps.filter((swap) => !isSame(swap, input));
  if (swaps.length === before.swaps.length) return unchanged('remove-swap', tournament);
  const { value, warnings } = withResettledBoard(tournament, { ...before, swaps });
  return changed(
    'remove-swap',
    say('Removed {swap}', { swap: describeSwap(tournament, before, input) }),
    value,
    warnings,
  );
}

function isSame(one: Swap, other: Swap): boolean {
  const seats = ({ first, second }: Swap): string => [first, second].sort().join();
  return one.year === other.year && seats(one) === seats(other);
}

function stateOf(tournament: Tournament, board: Board, swap: Swap): string | undefined {
  return rotationOf(tournament, board)?.swaps.find((other) => isSame(other, swap))?.state;
}

function timingRefusal(tournament: Tournament, board: Board, swap: Swap): Refusal | null {
  const variant = variantOf(tournament, board);
  const empty = [swap.first, swap.second].find((seat) => !seatOf(board, seat)?.player);
  if (empty) {
    const message = say('Nobody started as {power} on board {board}. Choose two of its players.', {
      power: powerName(variant, empty),
      board: boardCalled(board.name),
    });
    return refuse('empty-seat', empty === swap.first ? 'first' : 'second', message);
  }
  if (swap.year >= (lastYear(board.result) ?? variant.firstYear - 1) + PERIOD) {
    const message = say(
      'Board {board} has not reached {year}. Enter the counts for {before} first, or correct the year.',
      { board: boardCalled(board.name), year: swap.year, before: swap.year - 1 },
    );
    return refuse('swap-too-early', 'year', message);
  }
  if (stateOf(tournament, board, swap) !== 'void') return null;
  const message = say(
    'By the end of {year} one of the two was eliminated, or the board had ended. Check the year and the players.',
    { year: swap.year },
  );
  return refuse('not-playing', 'year', message);
}

function undoneWarnings(tournament: Tournament, board: Board, swap: Swap): Problem[] {
  if (stateOf(tournament, board, swap) !== 'undone') return [];
  const message = say(
    'One of the two countries was eliminated in {year}, so this swap is undone and changes no points.',
    { year: swap.year + 1 },
  );
  return [problem('swap-undone', 'year', message)];
}

function describeSwap(tournament: Tournament, board: Board, { year, first, second }: Swap): Message {
  const name = (power: Power): Words => {
    const seat = seatOf(board, power);
    const player = findPlayer(tournament, seat ? currentPlayer(seat) : null);
    return player?.name ?? powerName(variantOf(tournament, board), power);
  };
  return say('the swap between {first} and {second} after {year} on board {board}', {
    first: name(first),
    second: name(second),
    year,
    board: boardCalled(board.name),
  });
}
