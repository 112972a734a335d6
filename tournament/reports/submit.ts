import { endingOf, lastYear, soloist, survivors } from '../../diplomacy/result.ts';
import { changed, type Outcome } from '../change.ts';
import { unchanged } from '../editing.ts';
import { hasEnded, type PlacedBoard, variantOf } from '../lookup.ts';
import { needPlayableBoard, saysNothingNew, withDrawInOrder } from '../results/settle.ts';
import type { Report, Tournament } from '../tournament.ts';
import { choiceFaults, firstRefusal, yearFaults } from '../validity/faults.ts';
import { votedEnding } from './awaited.ts';
import { conflictOf } from './conflict.ts';
import {
  describeReport,
  findReport,
  REPORT_SOURCES,
  reportVersion,
  resultBefore,
  resultOf,
  settleReport,
  withoutReport,
} from './report.ts';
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
    firstRefusal(choiceFaults(input.source, 'source', 'The source of a report', REPORT_SOURCES)) ??
    firstRefusal(yearFaults(input.year, 'year', 'The year', variant));
  if (refusal) return refusal;
  const sent = keepingVote(tournament, placed, input);
  const checked = settleReport(tournament, placed, sent, resultBefore(tournament, placed, sent));
  if (!checked.ok) return checked;
  const { warnings } = checked;
  const isFinal = mayBeFinal && answersTimeCall(tournament, placed, sent);
  const { ending } = withDrawInOrder(resultOf(sent), variant);
  const report: Report = { ...sent, ending: isFinal ? { type: 'time' } : ending };
  const described = describeReport(report, board.name, variant);
  const rest = withoutReport(tournament, report);
  if (saysNothingNew(report, board.result, variant)) {
    const agreed = withYearConfirmed(rest, report);
    if (agreed === tournament) return unchanged(COMMAND, tournament, warnings);
    return changed(COMMAND, `Received ${described}, which agree with the result`, agreed, warnings);
  }
  const settled = settleReport(tournament, placed, report);
  if (tournament.rules.trustsReports && settled.ok && !conflictOf(tournament, placed, report)) {
    return changed(
      COMMAND,
      `Recorded ${described}`,
      withReportedResult(tournament, placed, report, settled.value),
      warnings,
    );
  }
  const waiting = findReport(tournament, report);
  if (waiting && reportVersion(waiting) === reportVersion(report))
    return unchanged(COMMAND, tournament, warnings);
  return changed(COMMAND, `Received ${described}`, queued(rest, report), warnings);
}

/** Counts sent again keep the ending that a vote put on them, so long as the survivors are the same. */
function keepingVote(tournament: Tournament, placed: PlacedBoard, sent: Report): Report {
  const waiting = findReport(tournament, sent);
  const ending = votedEnding(placed.board, waiting);
  if (!waiting || !ending || sent.ending) return sent;
  const variant = variantOf(tournament, placed.board);
  const alive = (report: Report): string => survivors(resultOf(report), variant).join();
  return alive(sent) === alive(waiting) && !soloist(sent.counts, variant) ? { ...sent, ending } : sent;
}

/** Once time is called, counts for the latest year are the final ones, unless they end the game otherwise. */
function answersTimeCall(tournament: Tournament, placed: PlacedBoard, report: Report): boolean {
  const { board } = placed;
  if (!board.timeCalled || hasEnded(tournament, board) || report.ending) return false;
  const variant = variantOf(tournament, board);
  const before = resultBefore(tournament, placed, report);
  const hasLater = tournament.reports.some(
    (other) => isSameSender(other, report) && other.year > report.year,
  );
  return (
    !hasLater &&
    report.year >= (lastYear(before) ?? report.year) &&
    (endingOf(before, variant)?.type ?? 'time') === 'time' &&
    !soloist(report.counts, variant)
  );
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

function isSameSender(one: Report, other: Report): boolean {
  return one.board === other.board && one.source === other.source;
}
