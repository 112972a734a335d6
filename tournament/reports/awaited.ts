import { type BoardResult, type Ending, lastYear } from '../../diplomacy/result.ts';
import type { Board } from '../board.ts';
import type { PlacedBoard } from '../lookup.ts';
import type { Report, Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import { resultWith } from './report.ts';

/** The board's result once its waiting reports are accepted. Where the two differ, the table beats the recorder. */
export function awaitedResult(tournament: Tournament, placed: PlacedBoard): BoardResult {
  const waiting = tournament.reports.filter(({ board }) => board === placed.board.id);
  const tableLast = waiting.sort((a, b) => Number(a.source === 'table') - Number(b.source === 'table'));
  return resultWith(tournament, placed, tableLast);
}

/** The waiting reports that give the awaited result its last counts. None if those are accepted already. */
export function latestReports(tournament: Tournament, placed: PlacedBoard): Report[] {
  const result = awaitedResult(tournament, placed);
  return tournament.reports.filter(
    ({ board, year, counts }) =>
      board === placed.board.id &&
      year === lastYear(result) &&
      versionOf(counts) === versionOf(result.centres[year]),
  );
}

/** The report's ending, if the board's last vote passed it. */
export function votedEnding({ votes }: Board, report: Report | undefined): Ending | null {
  const vote = votes.at(-1);
  return vote?.passed && versionOf(vote.proposal) === versionOf(report?.ending) ? vote.proposal : null;
}
