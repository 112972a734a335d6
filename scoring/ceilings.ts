// The most that one power can score. No built-in system scores below 0.

import { kept } from '../diplomacy/kept.ts';
import type { BoardResult, Ending } from '../diplomacy/result.ts';
import { soloist } from '../diplomacy/result.ts';
import { MOST_YEARS } from '../diplomacy/result-check.ts';
import { STANDARD } from '../diplomacy/standard.ts';
import type { Variant } from '../diplomacy/variant.ts';
import { powersOf } from '../diplomacy/variant.ts';
import { scoreBoard } from './score-board.ts';
import type { ScoringSystem } from './system.ts';
import { SCORING_SYSTEMS } from './systems.ts';

export interface Ceilings {
  readonly any: number;
  readonly eliminated: number;
}

/** The boards on which a score peaks: the greatest win, the greatest lead short of one, and the fewest rivals. */
const EXTREME_COUNTS = [[34], [18, 16], [17, 17], [17, 1]];

/** Null for a director's own formula, or another map, where nothing is known of where a score peaks. */
export function ceilingsOf(system: ScoringSystem, variant: Variant): Ceilings | null {
  return variant === STANDARD && SCORING_SYSTEMS.includes(system) ? measured(system) : null;
}

const measured = kept((system: ScoringSystem): Ceilings => {
  const seats = EXTREME_COUNTS.flatMap(extremeResults).flatMap((result) =>
    Object.entries(scoreBoard(system, result, STANDARD) ?? {}).map(([power, { points }]) => ({
      points,
      isOut: power in result.eliminated,
    })),
  );
  const most = (some: typeof seats): number => Math.max(...some.map(({ points }) => points));
  return { any: most(seats), eliminated: most(seats.filter(({ isOut }) => isOut)) };
});

/** Each ending that the counts allow, in the longest game there can be, with one power outlasting the other losers. */
function extremeResults(counts: readonly number[]): BoardResult[] {
  const powers = powersOf(STANDARD);
  const year = STANDARD.firstYear + MOST_YEARS;
  const centres = { [year]: Object.fromEntries(powers.map((power, index) => [power, counts[index] ?? 0])) };
  const eliminated = Object.fromEntries(
    powers.slice(counts.length).map((power, index) => [power, year - index]),
  );
  const endings: Ending[] = soloist(centres[year] ?? {}, STANDARD)
    ? [{ type: 'solo' }]
    : [{ type: 'time' }, { type: 'concession', power: powers[0] ?? '' }];
  return endings.map((ending) => ({ centres, eliminated, ending }));
}
