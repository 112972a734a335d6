// What becomes of a year's counts when the recorder goes back over it.

import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import type { BoardResult, Ending } from '../../diplomacy/result.ts';
import { lastYear } from '../../diplomacy/result.ts';
import { say } from '../../words/message.ts';
import type { BoardId } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import type { Outcome } from '../change.ts';
import { changed } from '../change.ts';
import { needBoard, staleRefusal, unchanged } from '../editing.ts';
import { isVoted } from '../endings/precedence.ts';
import type { PlacedBoard } from '../lookup.ts';
import { findBoard, hasEnded, variantOf } from '../lookup.ts';
import { resultVersion } from '../results/record.ts';
import { settleResult, withResult } from '../results/settle.ts';
import { summariseResult } from '../results/summary.ts';
import type { Report, Tournament } from '../tournament.ts';
import { forgetting, takenBack, withDropped } from './dropped.ts';
import type { ReportKey } from './report.ts';
import { findReport, withoutReport } from './report.ts';

/** The result of a board that has ended is the director's alone to change, so they are asked. */
export function takeBack(tournament: Tournament, report: Report): Checked<Tournament> {
  const found = needBoard(tournament, report.board);
  if (!found.ok) return found;
  const { board } = found.value;
  const rest = withoutUnvoted(tournament, report);
  if (findReport(rest, report))
    return refuse('vote-stands', '', say('The board has voted to end the game with those counts.'));
  if (!(report.year in board.fed)) return accept(rest);
  return hasEnded(rest, board)
    ? accept(withDropped(rest, report, 'recorder'))
    : withoutYear(rest, found.value, report.year);
}

/** A waiting report that carries the board's vote stays for the director. */
export function withoutUnvoted(tournament: Tournament, key: ReportKey): Tournament {
  const board = findBoard(tournament, key.board)?.board;
  return board && isVoted(board, findReport(tournament, key)?.ending ?? null)
    ? tournament
    : withoutReport(tournament, key);
}

interface Decision {
  readonly board: BoardId;
  /** From `resultVersion`. */
  readonly version: string;
  readonly withdraws: boolean;
}

/** The director's answer. Withdrawing the counts reopens the board, since its ending rested on them. */
export function decideTakenBack(
  tournament: Tournament,
  { board: id, version, withdraws }: Decision,
): Outcome {
  const found = needBoard(tournament, id);
  if (!found.ok) return found;
  const { round, board } = found.value;
  const years = takenBack(tournament, board).map(({ year }) => year);
  if (years.length === 0) return unchanged('decide-taken-back', tournament);
  if (version !== resultVersion(board))
    return staleRefusal(say('the result of board {board}', { board: boardCalled(board.name) }));
  const rest = forgetting(tournament, (dropped) => dropped.board === id && dropped.by === 'recorder');
  if (!withdraws)
    return changed(
      'decide-taken-back',
      say('Kept the result of board {board}, although its recorder went back', {
        board: boardCalled(board.name),
      }),
      rest,
    );
  const ending = years.includes(lastYear(board.result) ?? 0) ? null : board.result.ending;
  const settled = settleWithout(rest, { round, board }, years, ending);
  if (!settled.ok) return settled;
  const summary = summariseResult(board.name, board.result, settled.value, variantOf(tournament, board));
  return changed('decide-taken-back', summary, withResult(rest, found.value, settled.value));
}

function withoutYear(tournament: Tournament, placed: PlacedBoard, year: number): Checked<Tournament> {
  const settled = settleWithout(tournament, placed, [year], null);
  return settled.ok ? accept(withResult(tournament, placed, settled.value)) : settled;
}

/** Typed counts that the recorder's had replaced stand again, and answer no call of time. */
function settleWithout(
  tournament: Tournament,
  { round, board }: PlacedBoard,
  years: readonly number[],
  ending: Ending | null,
): Checked<BoardResult> {
  const centres = Object.entries(board.result.centres).flatMap(([year, counts]) => {
    const kept = years.includes(Number(year)) ? board.fed[Number(year)] : counts;
    return kept ? [[year, kept] as const] : [];
  });
  const uncalled = { round, board: { ...board, timeCalled: false } };
  return settleResult(tournament, uncalled, {
    ...board.result,
    centres: Object.fromEntries(centres),
    ending,
  });
}
