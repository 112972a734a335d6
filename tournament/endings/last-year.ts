import type { Problem } from '../../diplomacy/problem.ts';
import { problem } from '../../diplomacy/problem.ts';
import type { BoardResult } from '../../diplomacy/result.ts';
import { recordedYears } from '../../diplomacy/result.ts';
import { say } from '../../words/message.ts';
import type { PlacedPublicBoard } from '../lookup.ts';
import { variantOf } from '../lookup.ts';
import type { PublicTournament } from '../tournament.ts';

/** After more counts than this without a report, the year is probably a typing mistake. */
const LIKELY_GAP = 6;
/** Few games that are played in one sitting go further. */
const LIKELY_LENGTH = 15;

/** Null where there is none. A board of another variant has its own calendar, so the event's year is not its. */
export function lastYearFor(
  tournament: PublicTournament,
  { round, board }: PlacedPublicBoard,
): number | null {
  const inherited =
    board.variant === tournament.variant ? (round.lastYear ?? tournament.rules.lastYear) : null;
  return board.lastYear ?? inherited;
}

/** Why the result's last year may be a typing mistake. */
export function yearDoubts(
  tournament: PublicTournament,
  placed: PlacedPublicBoard,
  result: BoardResult,
): Problem[] {
  const [before, reached] = [-2, -1].map((place) => recordedYears(result).at(place));
  if (reached === undefined) return [];
  const field = `centres.${reached}`;
  const limit = lastYearFor(tournament, placed);
  if (limit !== null && reached > limit) {
    const years = { year: reached, limit };
    const message =
      placed.board.lastYear === null
        ? say('There are counts for {year}, but this round’s games end after {limit}. Check the year.', years)
        : say(
            'There are counts for {year}, but this board’s game ends after {limit}. Check the year.',
            years,
          );
    return [problem('past-last-year', field, message)];
  }
  const { firstCountYear, yearsBetweenCounts } = variantOf(tournament, placed.board);
  const likely =
    before === undefined
      ? firstCountYear + LIKELY_LENGTH * yearsBetweenCounts
      : before + LIKELY_GAP * yearsBetweenCounts;
  if (reached <= likely || placed.board.result.centres[reached]) return [];
  const message =
    before === undefined
      ? say('These counts are for {year}, and the game’s first count is in {first}. Check the year.', {
          year: reached,
          first: firstCountYear,
        })
      : say('These counts are for {year}, and the previous counts are for {before}. Check the year.', {
          year: reached,
          before,
        });
  return [problem('year-leap', field, message)];
}
