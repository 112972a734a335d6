import { type BoardResult, lastCounts } from '../../diplomacy/result.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { scoreBoard } from '../../scoring/score-board.ts';
import type { ScoringSystem } from '../../scoring/system.ts';
import { columnFormat } from '../../tournament/standings/figures.ts';
import { type SeatLine, shownTerms } from './board.ts';
import { chipsOf } from './power.ts';

/** A system tried on a result that belongs to no board. */
export function trialScores(
  system: ScoringSystem,
  result: BoardResult,
  variant: Variant,
): Pick<SeatLine, 'chip' | 'centres' | 'score' | 'terms'>[] {
  const scores = scoreBoard(system, result, variant);
  const format = columnFormat(Object.values(scores ?? {}).map(({ points }) => points));
  return chipsOf(variant).flatMap((chip) => {
    const score = scores?.[chip.id];
    return score
      ? [
          {
            chip,
            centres: String(lastCounts(result)?.[chip.id]),
            score: format(score.points),
            terms: shownTerms(score),
          },
        ]
      : [];
  });
}
