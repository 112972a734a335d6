import type { BoardResult } from '../diplomacy/result.ts';
import type { ByPower, Variant } from '../diplomacy/variant.ts';
import { positionOf } from './position.ts';
import type { Score } from './score.ts';
import type { ScoringSystem } from './system.ts';

/** Null until the board has counts. The result must have passed `checkResult`. */
export function scoreBoard(
  system: ScoringSystem,
  result: BoardResult,
  variant: Variant,
): ByPower<Score> | null {
  const position = positionOf(result, variant);
  return position && system.score(position);
}
