import { type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import { allOf, say, sentences } from '../../words/message.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { needBoard, staleRefusal, unchanged } from '../editing.ts';
import { isVoted } from '../endings/precedence.ts';
import { findBoard, hasEnded, variantOf } from '../lookup.ts';
import { needPlayableBoard } from '../results/settle.ts';
import type { Report, Tournament } from '../tournament.ts';
import { conflictOf } from './conflict.ts';
import { withDropped } from './dropped.ts';
import {
  describeReport,
  findReport,
  type ReportKey,
  reportVersion,
  settleReport,
  withoutReport,
} from './report.ts';
import { withReportedResult } from './store.ts';

interface ReportChoice extends ReportKey {
  /** From `reportVersion`, so that nobody decides on numbers that they did not see. */
  readonly version: string;
}

const GONE = problem('report-gone', '', say('That report has already been accepted, rejected or withdrawn.'));
const VOTE_REJECTED = problem(
  'vote-rejected',
  '',
  say(
    'That report had the ending that the board voted for. To keep the vote, enter the ending with the right counts.',
  ),
);

export function acceptReport(tournament: Tournament, input: ReportChoice): Outcome {
  const report = findReport(tournament, input);
  if (!report) return unchanged('accept-report', tournament, [GONE]);
  if (input.version !== reportVersion(report))
    return staleRefusal(say('the report for {year}', { year: report.year }));
  const found = needPlayableBoard(tournament, report.board);
  if (!found.ok) return found;
  const { board } = found.value;
  const settled = settleReport(tournament, found.value, report);
  if (!settled.ok) return settled;
  const summary = say('Accepted {report}', {
    report: describeReport(report, board.name, variantOf(tournament, board)),
  });
  const recorded = withReportedResult(tournament, found.value, report, settled.value);
  return changed('accept-report', summary, recorded, settled.warnings);
}

export function rejectReport(tournament: Tournament, input: ReportChoice): Outcome {
  const report = findReport(tournament, input);
  if (!report) return unchanged('reject-report', tournament, [GONE]);
  if (input.version !== reportVersion(report))
    return staleRefusal(say('the report for {year}', { year: report.year }));
  const found = needBoard(tournament, report.board);
  if (!found.ok) return found;
  const { board } = found.value;
  const summary = say('Rejected {report}', {
    report: describeReport(report, board.name, variantOf(tournament, board)),
  });
  const rest = withDropped(withoutReport(tournament, report), report, 'director');
  const isCarriedOn =
    hasEnded(rest, board) ||
    rest.reports.some((other) => other.board === board.id && isVoted(board, other.ending));
  return changed(
    'reject-report',
    summary,
    rest,
    isVoted(board, report.ending) && !isCarriedOn ? [VOTE_REJECTED] : [],
  );
}

/** By the table that sent it. A vote is the whole board's, and not for one phone to take back. */
export function withdrawReport(tournament: Tournament, input: ReportChoice): Outcome {
  const report = findReport(tournament, input);
  if (!report)
    return refuse(GONE.code, '', sentences(GONE.message, say('If the result is wrong, call the director.')));
  if (input.version !== reportVersion(report))
    return staleRefusal(say('the report for {year}', { year: report.year }));
  const found = needBoard(tournament, report.board);
  if (!found.ok) return found;
  const { board } = found.value;
  if (isVoted(board, report.ending))
    return refuse(
      'vote-stands',
      '',
      say('That report has the board’s vote in it, so only the director can reject it. Call the director.'),
    );
  const summary = say('Withdrew {report}', {
    report: describeReport(report, board.name, variantOf(tournament, board)),
  });
  return changed('withdraw-report', summary, withoutReport(tournament, report));
}

/** Those with no conflict. Given the `versions` that the director saw, it leaves any that came since. */
export function acceptAllReports(
  tournament: Tournament,
  { versions }: { readonly versions?: readonly string[] } = {},
): Outcome {
  const seen = tournament.reports.filter((report) => versions?.includes(reportVersion(report)) ?? true);
  const boards: string[] = [];
  const warnings: Problem[] = [];
  let current = tournament;
  for (const report of seen.sort(inOrderOfPlay)) {
    const placed = findBoard(current, report.board);
    if (!placed || !findReport(current, report) || conflictOf(current, placed, report)) continue;
    const outcome = acceptReport(current, { ...report, version: reportVersion(report) });
    if (!outcome.ok) continue;
    const { name } = placed.board;
    current = outcome.value.tournament;
    boards.push(name);
    warnings.push(
      ...outcome.warnings.map((one) => ({
        ...one,
        message: say('Board {board}: {warning}', { board: boardCalled(name), warning: one.message }),
      })),
    );
  }
  if (boards.length === 0) return unchanged('accept-all-reports', tournament);
  const names = [...new Set(boards)];
  const summary = say(
    'Accepted {reports, plural, one {# report} other {# reports}} from {boards_count, plural, one {board {boards}} other {boards {boards}}}',
    { reports: boards.length, boards: allOf(names.map(boardCalled)) },
  );
  return changed('accept-all-reports', summary, current, warnings);
}

/** Within a year, a named ending goes first: bare counts for the last year would end the board on time. */
function inOrderOfPlay(a: Report, b: Report): number {
  const lateness = ({ ending }: Report): number => (ending && ending.type !== 'time' ? 0 : 1);
  return a.year - b.year || lateness(a) - lateness(b);
}
