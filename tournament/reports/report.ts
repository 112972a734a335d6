import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import {
  type BoardResult,
  describeResult,
  formatCounts,
  lastCounts,
  lastYear,
} from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { type Message, say } from '../../words/message.ts';
import { boardCalled } from '../board-name.ts';
import { claimOf, prevailing } from '../endings/precedence.ts';
import type { PlacedPublicBoard } from '../lookup.ts';
import { findBoard, variantOf } from '../lookup.ts';
import { withYear } from '../results/record.ts';
import { settleResult } from '../results/settle.ts';
import type { PublicTournament, Report, ReportedTournament, Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';

export const REPORT_SOURCES = ['table', 'recorder'] as const;

export type ReportKey = Pick<Report, 'board' | 'source' | 'year'>;

/** It covers the board, source and year too, so no two reports share one. */
export function reportVersion({ board, source, year, counts, ending }: Report): string {
  return versionOf([board, source, year, counts, ending]);
}

export function findReport(
  { reports }: ReportedTournament,
  { board, source, year }: ReportKey,
): Report | undefined {
  return reports.find((report) => report.board === board && report.source === source && report.year === year);
}

export function withoutReport(tournament: Tournament, key: ReportKey): Tournament {
  const found = findReport(tournament, key);
  if (!found) return tournament;
  return { ...tournament, reports: tournament.reports.filter((report) => report !== found) };
}

/** The report as a result of its own. */
export function resultOf({ year, counts, ending }: Report): BoardResult {
  return { centres: { [year]: counts }, eliminated: {}, ending };
}

/** Also drops a report whose board is now of a variant that it does not fit. */
export function forgetMissingBoards(tournament: Tournament): Tournament {
  const fits = (report: Report): boolean => {
    const board = findBoard(tournament, report.board)?.board;
    return board !== undefined && checkResult(resultOf(report), variantOf(tournament, board)).ok;
  };
  const { reports, droppedReports } = tournament;
  if (reports.every(fits) && droppedReports.every(fits)) return tournament;
  return { ...tournament, reports: reports.filter(fits), droppedReports: droppedReports.filter(fits) };
}

/** The result that the report would give on top of `base`, with the warnings about its own year. */
export function settleReport(
  tournament: PublicTournament,
  placed: PlacedPublicBoard,
  report: Report,
  base: BoardResult = placed.board.result,
): Checked<BoardResult> {
  const { year, ending } = report;
  const last = lastYear(base) ?? year;
  if (ending && year < last) {
    const message = say(
      'There are already counts for {last}, so the game did not end after {year}. Correct the year, or remove the ending.',
      { last, year },
    );
    return refuse('ending-too-early', 'ending', message);
  }
  const variant = variantOf(tournament, placed.board);
  const counted = withYear(base, report, variant);
  const claims = [claimOf(placed.board, counted.ending), claimOf(placed.board, ending)];
  // A report carries its own answer to a call of time: one sent before the call is not the final count.
  const uncalled = { ...placed, board: { ...placed.board, result: base, timeCalled: false } };
  const settled = settleResult(tournament, uncalled, {
    ...counted,
    ending: prevailing(claims, lastCounts(counted), variant),
  });
  if (!settled.ok) return settled;
  const warnings = settled.warnings.filter(({ field }) => field.startsWith(`centres.${year}`));
  return accept(settled.value, warnings);
}

/** The board's result as the report's source believes it to be: with its earlier reports accepted. */
export function resultBefore(
  tournament: ReportedTournament,
  placed: PlacedPublicBoard,
  key: ReportKey,
): BoardResult {
  const earlier = tournament.reports.filter(
    ({ board, source, year }) => board === key.board && source === key.source && year < key.year,
  );
  return resultWith(tournament, placed, earlier);
}

/** The board's result with these reports accepted year by year, skipping any that is impossible. */
export function resultWith(
  tournament: PublicTournament,
  placed: PlacedPublicBoard,
  reports: readonly Report[],
): BoardResult {
  return reports
    .toSorted((a, b) => a.year - b.year)
    .reduce((result, report) => {
      const settled = settleReport(tournament, placed, report, result);
      return settled.ok ? settled.value : result;
    }, placed.board.result);
}

/** "the table’s counts for 1905 on board 1-2 (A 0, E 12, …)" */
export function describeReport(report: Report, boardName: string, variant: Variant): Message {
  const counts = formatCounts(report.counts, variant);
  const values = { year: report.year, board: boardCalled(boardName), counts };
  const described =
    report.source === 'table'
      ? say('the table’s counts for {year} on board {board} ({counts})', values)
      : say('the recorder’s counts for {year} on board {board} ({counts})', values);
  return report.ending
    ? say('{report}: {ending}', { report: described, ending: describeResult(resultOf(report), variant) })
    : described;
}

export function isSameSender(one: Omit<ReportKey, 'year'>, other: Omit<ReportKey, 'year'>): boolean {
  return one.board === other.board && one.source === other.source;
}
