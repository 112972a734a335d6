import type { ByPower } from '../diplomacy/variant.ts';
import type { Position } from './position.ts';
import type { Score } from './score.ts';

export interface ScoringSystem {
  /** Permanent, since tournaments store it. A changed formula needs a new id. */
  readonly id: string;
  readonly name: string;
  /** Short enough for a score sheet. */
  readonly rule: string;
  /** Ties go back through the earlier years, so the final counts alone may not be enough. */
  readonly readsHistory?: boolean;
  score(position: Position): ByPower<Score>;
}
