import { lastYear } from '../diplomacy/result.ts';
import { countYears } from '../diplomacy/variant.ts';
import type { PublicBoard } from '../tournament/board.ts';
import { variantOf } from '../tournament/lookup.ts';
import type { Snapshot } from './document.ts';

/** With no last year set, paper covers this many; blank sheets serve for any more. */
const USUAL_COUNTS = 10;
/** More columns than this would be too narrow to write in, so a longer game shows its last years. */
const MOST_YEARS = 16;

/** The years with a count that a board's paper should cover. */
export function yearsToPrint({ view: { tournament }, round }: Snapshot, board?: PublicBoard): number[] {
  const variant = variantOf(tournament, board);
  const usual = countYears(variant, variant.firstCountYear + (USUAL_COUNTS - 1) * variant.yearsBetweenCounts);
  const limit = round?.lastYear ?? tournament.rules.lastYear;
  const isOwnCalendar = limit !== null && variant.firstYear === variantOf(tournament).firstYear;
  const planned = board?.lastYear ?? (isOwnCalendar ? limit : (usual.at(-1) ?? 0));
  return countYears(
    variant,
    Math.max(planned, variant.firstCountYear, (board && lastYear(board.result)) ?? 0),
  );
}

export function yearsOnASheet(snapshot: Snapshot, board: PublicBoard): number[] {
  return yearsToPrint(snapshot, board).slice(-MOST_YEARS);
}
