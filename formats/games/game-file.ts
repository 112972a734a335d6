import type { Source } from '../../adjudicator/game/source-phase.ts';
import type { Power } from '../../diplomacy/variant.ts';

/** A saved game, or a saved page of one. */
export interface GameFile extends Source {
  /** Of a finished game: the power that won, or those that share the draw. */
  readonly winners: readonly Power[];
}
