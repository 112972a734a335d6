import { type BoardResult, lastCounts, lastYear, soloist, survivors } from '../../diplomacy/result.ts';
import type { PlacedPublicBoard } from '../lookup.ts';
import { variantOf } from '../lookup.ts';
import type { Report, ReportedTournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { resultOf, resultWith } from './report.ts';

/** The board's result once its waiting reports are accepted. Where the two differ, the table beats the recorder. */
export function awaitedResult(tournament: ReportedTournament, placed: PlacedPublicBoard): BoardResult {
  const waiting = tournament.reports.filter(({ board }) => board === placed.board.id);
  const tableLast = waiting.sort((a, b) => Number(a.source === 'table') - Number(b.source === 'table'));
  return resultWith(tournament, placed, tableLast);
}

/**
 * The waiting reports for the awaited result's last year that leave the same survivors, so that a vote holds
 * whichever is accepted. None if the awaited counts are stored already.
 */
export function latestReports(tournament: ReportedTournament, placed: PlacedPublicBoard): Report[] {
  const { id, result: stored } = placed.board;
  const variant = variantOf(tournament, placed.board);
  const awaited = awaitedResult(tournament, placed);
  const agrees = (result: BoardResult): boolean =>
    lastYear(result) === lastYear(awaited) &&
    survivors(result, variant).join() === survivors(awaited, variant).join() &&
    !soloist(lastCounts(result), variant);
  const isStored =
    versionOf(lastCounts(stored)) === versionOf(lastCounts(awaited)) &&
    lastYear(stored) === lastYear(awaited);
  return isStored
    ? []
    : tournament.reports.filter((report) => report.board === id && agrees(resultOf(report)));
}
