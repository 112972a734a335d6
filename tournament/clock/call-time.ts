import { accept, type Checked } from '../../diplomacy/problem.ts';
import { formatList } from '../../diplomacy/wording.ts';
import type { Board, BoardId } from '../board.ts';
import { changed, type Outcome } from '../change.ts';
import { needBoard, needRound, unchanged, withRound } from '../editing.ts';
import { hasEnded } from '../lookup.ts';
import { isReleased, type Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';

/** `except` lists the boards that have a clock of their own. */
export type TimeCall =
  { readonly round: number; readonly except?: readonly BoardId[] } | { readonly board: BoardId };

interface Called {
  readonly round: Round;
  readonly boards: readonly Board[];
}

/** Asks the boards in play for their final counts. It ends none. */
export function callTime(tournament: Tournament, input: TimeCall): Outcome {
  const found = needCalled(tournament, input);
  if (!found.ok) return found;
  const { round } = found.value;
  const boards = found.value.boards.filter((board) => !board.timeCalled && !hasEnded(tournament, board));
  if (boards.length === 0 || !isReleased(round)) return unchanged('call-time', tournament);
  return changed('call-time', `Called time on ${named(boards)}`, marked(tournament, { round, boards }, true));
}

/** It reopens no board that has ended since. */
export function uncallTime(tournament: Tournament, input: TimeCall): Outcome {
  const found = needCalled(tournament, input);
  if (!found.ok) return found;
  const { round } = found.value;
  const boards = found.value.boards.filter((board) => board.timeCalled);
  if (boards.length === 0) return unchanged('uncall-time', tournament);
  const summary = `Took back the call of time on ${named(boards)}`;
  return changed('uncall-time', summary, marked(tournament, { round, boards }, false));
}

function needCalled(tournament: Tournament, input: TimeCall): Checked<Called> {
  if ('board' in input) {
    const placed = needBoard(tournament, input.board);
    return placed.ok ? accept({ round: placed.value.round, boards: [placed.value.board] }) : placed;
  }
  const found = needRound(tournament, input.round);
  if (!found.ok) return found;
  return accept({
    round: found.value,
    boards: found.value.boards.filter(({ id }) => !input.except?.includes(id)),
  });
}

function marked(tournament: Tournament, called: Called, timeCalled: boolean): Tournament {
  const boards = called.round.boards.map((board) =>
    called.boards.includes(board) ? { ...board, timeCalled } : board,
  );
  return withRound(tournament, { ...called.round, boards });
}

function named(boards: readonly Board[]): string {
  return `${boards.length === 1 ? 'board' : 'boards'} ${formatList(boards.map(({ name }) => name))}`;
}
