import { type BoardResult, lastCounts } from '../../diplomacy/result.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { scoreBoard } from '../../scoring/score-board.ts';
import type { ScoringSystem } from '../../scoring/system.ts';
import { columnFormat } from '../../tournament/standings/figures.ts';
import { type SeatLine, type SeatLines, shownTerms } from './board.ts';
import { chipsOf } from './power.ts';

const NO_PLAYER = { player: null, name: '', href: null, remark: '', out: null };

/** A system tried on a result that belongs to no board. */
export function trialScores(system: ScoringSystem, result: BoardResult, variant: Variant): SeatLines {
  const scores = scoreBoard(system, result, variant);
  const format = columnFormat(Object.values(scores ?? {}).map(({ points }) => points));
  const seats = chipsOf(variant).flatMap((chip): SeatLine[] => {
    const score = scores?.[chip.id];
    if (!score) return [];
    const centres = lastCounts(result)?.[chip.id] ?? null;
    return [{ ...NO_PLAYER, chip, centres, score: format(score.points), terms: shownTerms(score) }];
  });
  return { seats, scored: true, hasCentres: true };
}
