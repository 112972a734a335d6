import { type Counts, describeResult } from '../../diplomacy/result.ts';
import { hasEnded, type PlacedBoard, variantOf } from '../lookup.ts';
import type { Report, Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { findReport, settleReport } from './report.ts';

/** Why a report needs the director's own judgement. */
export interface Conflict {
  /** An `impossible` report cannot be accepted until the result is corrected. */
  readonly type: 'impossible' | 'counts-differ' | 'board-ended' | 'reports-differ';
  readonly message: string;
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
  const conflict = (type: Conflict['type'], message: string): Conflict => ({ type, message, stored, rival });
  const settled = settleReport(tournament, placed, report);
  if (!settled.ok) return conflict('impossible', settled.problem.message);
  if (stored && differs(stored)) {
    return conflict('counts-differ', `Other counts are stored for ${year}. Accepting these replaces them.`);
  }
  if (hasEnded(tournament, board)) {
    const ended = describeResult(board.result, variantOf(tournament, board));
    return conflict(
      'board-ended',
      `This board has ended (${ended}). Accepting the report changes its result.`,
    );
  }
  if (!rival) return null;
  return conflict(
    'reports-differ',
    `The table and the recorder differ on ${year}. Accept one, and reject the other.`,
  );
}
