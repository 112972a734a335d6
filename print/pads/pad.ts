// Whose pad it is, and which turns it covers. It is printed as a compact sheet or as slips.
import { type Notation, notationFor } from '../../adjudicator/notation.ts';
import { phaseLabel } from '../../adjudicator/phase.ts';
import { UNITS_AT_OPENING, type Unit } from '../../diplomacy/map/unit.ts';
import { lastYear } from '../../diplomacy/result.ts';
import { isOnStandardMap } from '../../diplomacy/standard.ts';
import { countYears, homeCentreTotal, type Variant } from '../../diplomacy/variant.ts';
import type { PublicBoard } from '../../tournament/board.ts';
import { boardTitle, calledSeats, variantTitle } from '../../tournament/board-call.ts';
import { hasEnded, ordersLanguage, variantOf } from '../../tournament/lookup.ts';
import type { Words } from '../../words/message.ts';
import type { Snapshot } from '../document.ts';
import { joinDetails } from '../masthead.ts';
import { plannedLastYear, yearsToPrint } from '../years.ts';

export interface Turn {
  readonly label: Words;
  /** Centres are counted after it, so builds follow. */
  readonly endsYear: boolean;
}

/** Empty text leaves a line to write on. */
export interface Pad {
  readonly event: string;
  readonly player: Words;
  readonly power: Words;
  readonly board: Words;
  readonly variant: Variant;
  readonly notation: Notation;
  /** Those still to be played. */
  readonly turns: readonly Turn[];
  /** The game has no last year, so it may outlast `turns`. */
  readonly isOpenEnded: boolean;
  /** It starts from the standard opening, in which nobody has more than four units. */
  readonly opensSmall: boolean;
  /** What the player has for the first of the turns, where that is known. */
  readonly units: readonly string[];
}

/** A game with no last year gets paper for this many more years. */
const OPEN_ENDED_COUNTS = 10;

export function wantsSlips({ choices }: Snapshot): boolean {
  return 'per-sheet' in choices || 'cover' in choices;
}

export function blankPad(snapshot: Snapshot, language: string): Pad {
  return { ...courseOf(snapshot), notation: notationFor(language, { unmistakable: true }) };
}

export function padsOf(snapshot: Snapshot, board: PublicBoard): Pad[] {
  const { tournament } = snapshot.view;
  const { standing, ...course } = courseOf(snapshot, board);
  // Players copy what they see, so it must be what this board's order reader expects.
  const notation = notationFor(ordersLanguage(tournament, board), { unmistakable: true });
  return calledSeats(tournament, board)
    .filter((seat) => seat.player !== null)
    .map(({ name, power, powerName }) => ({
      ...course,
      notation,
      player: name,
      power: power === null ? '' : powerName,
      board: joinDetails(boardTitle(board), variantTitle(tournament, board)),
      units: standing
        .filter((unit) => unit.power === power)
        .map(notation.unit)
        .sort(),
    }));
}

/** What the pads of one board share. */
function courseOf(
  snapshot: Snapshot,
  board?: PublicBoard,
): Omit<Pad, 'notation'> & { readonly standing: readonly Unit[] } {
  const { tournament } = snapshot.view;
  const variant = variantOf(tournament, board);
  const { played, standing } = progressOf(snapshot, variant, board);
  const isOpenEnded = plannedLastYear(snapshot, board) === null && !wantsSlips(snapshot);
  const counts = Math.max(
    isOpenEnded ? Math.floor(played / 2) + OPEN_ENDED_COUNTS : yearsToPrint(snapshot, board).length,
    Math.floor(played / 2) + 1,
  );
  const years = countYears(variant, variant.firstCountYear + (counts - 1) * variant.yearsBetweenCounts);
  return {
    event: tournament.name,
    player: '',
    power: '',
    board: '',
    units: [],
    variant,
    turns: years.flatMap((year) => turnsOf(year, variant)).slice(played),
    isOpenEnded,
    opensSmall: played === 0 && hasUsualOpening(variant) && !variant.rotation && !variant.pairing,
    standing,
  };
}

/** How many turns are over, by the counts or by the recorded game, whichever is further on. Slips ignore the counts. */
function progressOf(
  snapshot: Snapshot,
  variant: Variant,
  board?: PublicBoard,
): { played: number; standing: readonly Unit[] } {
  const { view, games } = snapshot;
  const opening = { played: 0, standing: hasUsualOpening(variant) ? UNITS_AT_OPENING : [] };
  if (!board || hasEnded(view.tournament, board)) return opening;
  const reached = wantsSlips(snapshot) ? null : lastYear(board.result);
  const counted = reached === null ? 0 : 2 * countYears(variant, reached).length;
  const game = games.get(board.id);
  if (game) {
    const { year, season } = game.nextMovement;
    const played = 2 * (year - variant.firstYear) + (season === 'fall' ? 1 : 0);
    if (played >= counted) return { played, standing: game.isMovement ? game.position.units : [] };
  }
  return counted > 0 ? { played: counted, standing: [] } : opening;
}

function hasUsualOpening(variant: Variant): boolean {
  return isOnStandardMap(variant) && homeCentreTotal(variant) > 0;
}

/** Two turns lead to each count. Where counts are years apart, the turns go by year and not by season. */
function turnsOf(year: number, { yearsBetweenCounts }: Variant): Turn[] {
  const labels =
    yearsBetweenCounts > 1
      ? [String(year - Math.floor(yearsBetweenCounts / 2)), String(year)]
      : (['spring', 'fall'] as const).map((season) => phaseLabel({ year, season, kind: 'movement' }));
  return labels.map((label, index) => ({ label, endsYear: index === 1 }));
}
