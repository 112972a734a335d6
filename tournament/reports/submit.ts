import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { unchanged } from '../editing.ts';
import { breaches, withRemedy } from '../endings/departures.ts';
import { isVoted } from '../endings/precedence.ts';
import { variantOf } from '../lookup.ts';
import { needPlayableBoard, saysNothingNew, withDrawInOrder } from '../results/settle.ts';
import type { Report, Tournament } from '../tournament.ts';
import { choiceFaults, firstRefusal, yearFaults } from '../validity/faults.ts';
import { conflictOf } from './conflict.ts';
import { withoutDropped } from './dropped.ts';
import {
  describeReport,
  findReport,
  isSameSender,
  REPORT_SOURCES,
  reportVersion,
  resultBefore,
  resultOf,
  settleReport,
  withoutReport,
} from './report.ts';
import { reportedEnding } from './reported-ending.ts';
import { withReportedResult, withYearConfirmed } from './store.ts';

const COMMAND = 'submit-report';

/** Afterwards `findReport` finds it if it awaits the director; otherwise it is in the result. */
export function submitReport(tournament: Tournament, report: Report): Outcome {
  return takeReport(tournament, report, true);
}

/** Of several years sent together, only the latest `mayBeFinal`, and so answer a call of time. */
export function takeReport(tournament: Tournament, input: Report, mayBeFinal: boolean): Outcome {
  const found = needPlayableBoard(tournament, input.board);
  if (!found.ok) return found;
  const placed = found.value;
  const { board } = placed;
  const variant = variantOf(tournament, board);
  const refusal =
    firstRefusal(choiceFaults(input.source, 'source', say('The source of a report'), REPORT_SOURCES)) ??
    firstRefusal(yearFaults(input.year, 'year', say('The year'), variant));
  if (refusal) return refusal;
  const ending = reportedEnding(tournament, placed, input, mayBeFinal);
  if (!ending.ok) return ending;
  const report = {
    ...input,
    ending: withDrawInOrder({ ...resultOf(input), ending: ending.value }, variant).ending,
  };
  const checked = settleReport(tournament, placed, report, resultBefore(tournament, placed, report));
  if (!checked.ok) return checked;
  const [breach] = isVoted(board, report.ending) ? [] : breaches(tournament, board, resultOf(report));
  if (breach) return withRemedy(breach, say('Correct the report, or call the director.'));
  const { warnings } = checked;
  const described = describeReport(report, board.name, variant);
  const rest = withoutDropped(withoutReport(tournament, report), report);
  if (saysNothingNew(report, board, variant)) {
    const agreed = withYearConfirmed(rest, report);
    if (agreed === tournament) return unchanged(COMMAND, tournament, warnings);
    return changed(
      COMMAND,
      say('Received {report}, which agree with the result', { report: described }),
      agreed,
      warnings,
    );
  }
  const settled = settleReport(tournament, placed, report);
  if (tournament.rules.trustsReports && settled.ok && !conflictOf(tournament, placed, report)) {
    return changed(
      COMMAND,
      say('Recorded {report}', { report: described }),
      withReportedResult(rest, placed, report, settled.value),
      warnings,
    );
  }
  const waiting = findReport(tournament, report);
  if (waiting && reportVersion(waiting) === reportVersion(report))
    return unchanged(COMMAND, tournament, warnings);
  return changed(COMMAND, say('Received {report}', { report: described }), queued(rest, report), warnings);
}

/** A table that catches up on several years was not out of time until the last of them. */
function queued(tournament: Tournament, report: Report): Tournament {
  const others = tournament.reports.map((other) =>
    isSameSender(other, report) && other.year < report.year && other.ending?.type === 'time'
      ? { ...other, ending: null }
      : other,
  );
  return { ...tournament, reports: [...others, report] };
}
