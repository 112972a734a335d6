import type { BoardResult } from '../../diplomacy/result.ts';
import { withBoard } from '../editing.ts';
import type { PlacedBoard } from '../lookup.ts';
import { findBoard } from '../lookup.ts';
import { withResult } from '../results/settle.ts';
import type { Report, Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { withoutReport } from './report.ts';

/** Stores the result that a report settles to, and notes whether its year now rests on the recorder alone. */
export function withReportedResult(
  tournament: Tournament,
  placed: PlacedBoard,
  report: Report,
  result: BoardResult,
): Tournament {
  const { id, fed, result: before } = placed.board;
  const { year } = report;
  const stored = withResult(withoutReport(tournament, report), placed, result);
  if (report.source === 'table') return withYearConfirmed(stored, report);
  const board = findBoard(stored, id)?.board;
  if (!board || versionOf(report.counts) === versionOf(before.centres[year])) return stored;
  const typed = year in fed ? fed[year] : before.centres[year];
  return withBoard(stored, { ...board, fed: { ...board.fed, [year]: typed ?? null } });
}

/** Counts that the table has given too stay, whatever the recorder takes back. */
export function withYearConfirmed(tournament: Tournament, { board: id, source, year }: Report): Tournament {
  const board = findBoard(tournament, id)?.board;
  if (source !== 'table' || !board || !(year in board.fed)) return tournament;
  const { [year]: _, ...fed } = board.fed;
  return withBoard(tournament, { ...board, fed });
}
