// Reports that did not stand, until whoever is affected has heard of it.
import { lastYear } from '../../diplomacy/result.ts';
import type { Board } from '../board.ts';
import type { DroppedReport, Report, Tournament } from '../tournament.ts';
import type { ReportKey } from './report.ts';
import { isSameSender } from './report.ts';

export function withDropped(tournament: Tournament, report: Report, by: DroppedReport['by']): Tournament {
  const { board, source, year, counts, ending } = report;
  const others = tournament.droppedReports.filter(
    (other) => !(isSameSender(other, report) && other.by === by && other.year === year),
  );
  return { ...tournament, droppedReports: [...others, { board, source, year, counts, ending, by }] };
}

/** Any new report answers a rejection. A year that was gone back over is answered by playing it again. */
export function withoutDropped(tournament: Tournament, sent: ReportKey): Tournament {
  return forgetting(
    tournament,
    (dropped) => isSameSender(dropped, sent) && (dropped.by === 'director' || dropped.year <= sent.year),
  );
}

export function forgetting(
  tournament: Tournament,
  isSettled: (dropped: DroppedReport) => boolean,
): Tournament {
  const { droppedReports } = tournament;
  return droppedReports.some(isSettled)
    ? { ...tournament, droppedReports: droppedReports.filter((dropped) => !isSettled(dropped)) }
    : tournament;
}

/** Those that the recorder went back over, and on which the board's result still rests. */
export function takenBack({ droppedReports }: Tournament, board: Board): DroppedReport[] {
  return droppedReports.filter(
    (dropped) => dropped.board === board.id && dropped.by === 'recorder' && dropped.year in board.fed,
  );
}

/** Those that the director rejected, and that the result has not since gone past. */
export function rejected({ droppedReports }: Tournament, board: Board): DroppedReport[] {
  return droppedReports.filter(
    ({ board: id, by, year }) =>
      id === board.id && by === 'director' && year >= (lastYear(board.result) ?? year),
  );
}
