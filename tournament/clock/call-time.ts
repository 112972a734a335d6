import { accept, type Checked, problem } from '../../diplomacy/problem.ts';
import { allOf, type Message, say } from '../../words/message.ts';
import type { Board, BoardId } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { needBoard, needRound, unchanged, withRound } from '../editing.ts';
import { hasEnded, variantOf } from '../lookup.ts';
import { saysNothingNew } from '../results/settle.ts';
import type { PublicRound } from '../round.ts';
import { isReleased, type Round } from '../round.ts';
import type { PublicTournament, Tournament } from '../tournament.ts';

/** `except` lists boards of the round to leave as they are. */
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
  return changed(
    'call-time',
    say('Called time on {boards}', { boards: boardsNamed(boards) }),
    marked(tournament, { round, boards }, true),
  );
}

/** It reopens no board that has ended since. */
export function uncallTime(tournament: Tournament, input: TimeCall): Outcome {
  const found = needCalled(tournament, input);
  if (!found.ok) return found;
  const { round } = found.value;
  const boards = found.value.boards.filter((board) => board.timeCalled);
  if (boards.length === 0) return unchanged('uncall-time', tournament);
  const summary = say('Cancelled the call of time on {boards}', { boards: boardsNamed(boards) });
  const ended = boards.filter(({ result }) => result.ending?.type === 'time');
  const staying = problem(
    'stays-ended',
    '',
    say(
      'The call of time has already ended {boards}. To continue playing there, correct the result and remove the ending.',
      { boards: boardsNamed(ended) },
    ),
  );
  const uncalled = withoutAnswers(marked(tournament, { round, boards }, false), boards);
  return changed('uncall-time', summary, uncalled, ended.length > 0 ? [staying] : []);
}

/** The counts that these boards sent in answer to a call of time stay in the inbox, and no longer end them. */
export function withoutAnswers(tournament: Tournament, boards: readonly Board[]): Tournament {
  const reports = tournament.reports.flatMap((report) => {
    const board = boards.find(({ id }) => id === report.board);
    if (!board || report.ending?.type !== 'time') return [report];
    const bare = { ...report, ending: null };
    return saysNothingNew(bare, board, variantOf(tournament, board)) ? [] : [bare];
  });
  return { ...tournament, reports };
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

function boardsNamed(boards: readonly Board[]): Message {
  return say('{boards_count, plural, one {board {boards}} other {boards {boards}}}', {
    boards: allOf(boards.map(({ name }) => boardCalled(name))),
  });
}

/** On the whole round, and not just on one board of several. */
export function isTimeCalled(tournament: PublicTournament, { state, boards }: PublicRound): boolean {
  return (
    state === 'released' &&
    boards.some((board) => board.timeCalled) &&
    boards.every((board) => board.timeCalled || hasEnded(tournament, board))
  );
}
