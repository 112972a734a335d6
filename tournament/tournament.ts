import { STANDARD } from '../diplomacy/standard.ts';
import type { Player, PlayerId } from './player.ts';
import type { Round } from './round.ts';
import { DEFAULT_RULES, type Rules } from './rules.ts';

export type Pair = readonly [PlayerId, PlayerId];

/** The facts of one event. Scores, totals and ranks are always derived from these, never stored. */
export interface Tournament {
  /** Permanent: it is in every address and printed QR code. */
  readonly slug: string;
  readonly name: string;
  readonly venue: string;
  /** The variant of new boards. */
  readonly variant: string;
  readonly rules: Rules;
  readonly players: readonly Player[];
  /** Pairs that seeding keeps on different boards. */
  readonly apart: readonly Pair[];
  readonly rounds: readonly Round[];
}

export function newTournament(slug: string, name: string): Tournament {
  return {
    slug,
    name,
    venue: '',
    variant: STANDARD.id,
    rules: DEFAULT_RULES,
    players: [],
    apart: [],
    rounds: [],
  };
}
