import type { ByPower } from '../diplomacy/variant.ts';
import type { Message, Words } from '../words/message.ts';
import type { Position } from './position.ts';
import type { Score } from './score.ts';

/** What a system's figures take for granted about the board. */
export type Assumption = 'seven-places' | '34-centres' | '18-to-win';

export interface ScoringSystem {
  /** Permanent, since tournaments store it. A changed formula needs a new id. */
  readonly id: string;
  /** Plain text for a proper name, and a message for one that describes. */
  readonly name: Words;
  /** Short enough for a score sheet. */
  readonly rule: Message;
  /** Ties go back through the earlier years, so the final counts alone may not be enough. */
  readonly readsHistory?: boolean;
  /** Left out, it suits any variant. */
  readonly assumes?: readonly Assumption[];
  /** The most that the scores of a standard board add up to, where that is a fixed number. */
  readonly pot?: number;
  score(position: Position): ByPower<Score>;
}
