import { lastYear } from '../diplomacy/result.ts';
import { countYears } from '../diplomacy/variant.ts';
import type { PublicBoard } from '../tournament/board.ts';
import { variantOf } from '../tournament/lookup.ts';
import type { Snapshot } from './document.ts';

/** With no last year set, paper covers this many; blank sheets serve for any more. */
const USUAL_COUNTS = 10;
/** More columns than this would be too narrow to write in, so a longer game shows its last years. */
const MOST_YEARS = 16;

/** Null for a game with no last year. */
export function plannedLastYear(
  { view: { tournament }, round }: Snapshot,
  board?: PublicBoard,
): number | null {
  const isOwnCalendar = variantOf(tournament, board).firstYear === variantOf(tournament).firstYear;
  return board?.lastYear ?? (isOwnCalendar ? (round?.lastYear ?? tournament.rules.lastYear) : null);
}

/** The years with a count that a board's paper should cover. */
export function yearsToPrint(snapshot: Snapshot, board?: PublicBoard): number[] {
  const variant = variantOf(snapshot.view.tournament, board);
  const usual = variant.firstCountYear + (USUAL_COUNTS - 1) * variant.yearsBetweenCounts;
  const planned = plannedLastYear(snapshot, board) ?? usual;
  return countYears(
    variant,
    Math.max(planned, variant.firstCountYear, (board && lastYear(board.result)) ?? 0),
  );
}

export function yearsOnASheet(snapshot: Snapshot, board: PublicBoard): number[] {
  return yearsToPrint(snapshot, board).slice(-MOST_YEARS);
}
