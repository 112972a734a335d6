import { type Counts, describeResult } from '../../diplomacy/result.ts';
import { type Message, say } from '../../words/message.ts';
import { breaches, departures } from '../endings/departures.ts';
import { yearDoubts } from '../endings/last-year.ts';
import { isVoted } from '../endings/precedence.ts';
import { hasEnded, type PlacedBoard, variantOf } from '../lookup.ts';
import type { Report, Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { findReport, resultBefore, settleReport } from './report.ts';

/** Why a report needs the director's own judgement. */
export interface Conflict {
  /** An `impossible` report cannot be accepted until the result is corrected. */
  readonly type:
    | 'impossible'
    | 'counts-differ'
    | 'board-ended'
    | 'ending-waits'
    | 'departs'
    | 'doubtful-year'
    | 'reports-differ';
  readonly message: Message;
  /** The stored counts for the report's year. */
  readonly stored: Counts | null;
  /** The other source's waiting report for that year, where its counts differ. */
  readonly rival: Report | null;
}

export function conflictOf(tournament: Tournament, placed: PlacedBoard, report: Report): Conflict | null {
  const { board } = placed;
  const { year } = report;
  const differs = (counts: Counts): boolean => versionOf(counts) !== versionOf(report.counts);
  const stored = board.result.centres[year] ?? null;
  const other = findReport(tournament, {
    ...report,
    source: report.source === 'table' ? 'recorder' : 'table',
  });
  const rival = other && differs(other.counts) ? other : null;
  const conflict = (type: Conflict['type'], message: Message): Conflict => ({ type, message, stored, rival });
  const settled = settleReport(tournament, placed, report);
  if (!settled.ok) return conflict('impossible', settled.problem.message);
  if (stored && differs(stored)) {
    return conflict(
      'counts-differ',
      say('Other counts are stored for {year}. Accepting these replaces them.', { year }),
    );
  }
  if (hasEnded(tournament, board)) {
    const ended = describeResult(board.result, variantOf(tournament, board));
    return conflict(
      'board-ended',
      say('This board has ended ({result}). Accepting the report changes its result.', { result: ended }),
    );
  }
  const ended = tournament.reports.find(
    (waiting) =>
      waiting.board === board.id && waiting.year < year && waiting.ending && waiting.ending.type !== 'time',
  );
  if (ended)
    return conflict(
      'ending-waits',
      say('A report that ends this board after {year} is waiting. Decide on that first.', {
        year: ended.year,
      }),
    );
  // A vote answers for its own rules, but other counts may since have put its winner behind.
  const [departure] = isVoted(board, report.ending)
    ? [...breaches(tournament, board, settled.value)].filter(({ code }) => code === 'not-leader')
    : departures(tournament, board, settled.value, tournament.reports);
  if (departure) return conflict('departs', departure.message);
  const [doubt] = yearDoubts(tournament, placed, {
    ...settled.value,
    centres: { ...resultBefore(tournament, placed, report).centres, [year]: report.counts },
  });
  if (doubt) return conflict('doubtful-year', doubt.message);
  if (!rival) return null;
  return conflict(
    'reports-differ',
    say('The table and the recorder differ on {year}. Accept one, and reject the other.', { year }),
  );
}
