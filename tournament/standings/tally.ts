import { comparePoints } from '../../scoring/score.ts';
import type { Player } from '../player.ts';
import type { TotalRule } from '../rules.ts';
import type { Game } from './games.ts';
import type { Result } from './results.ts';

export interface WeightedResult extends Result {
  readonly weight: number;
  readonly dropped: boolean;
}

/** A player's record, before it is compared with anyone's. */
export interface Tally {
  readonly player: Player;
  /** The sum of each result's points times its weight. */
  readonly total: number;
  /** One of the player's games is still in play. */
  readonly provisional: boolean;
  /** In round order, like `games`. */
  readonly results: readonly WeightedResult[];
  /** All of them, dropped or not. */
  readonly games: readonly Game[];
}

export function tallyOf(player: Player, unweighted: readonly Result[], rule: TotalRule): Tally {
  const results = weighted(unweighted, rule);
  return {
    player,
    total: results.reduce((total, { points, weight }) => total + points * weight, 0),
    provisional: results.some((result) => result.provisional),
    results,
    games: results.flatMap((result) => result.games),
  };
}

/** Of two equal results the earlier takes the earlier weight. */
function weighted(results: readonly Result[], { weights, rest }: TotalRule): WeightedResult[] {
  const bestFirst = results.toSorted((a, b) => comparePoints(a.points, b.points));
  return results.map((result) => {
    const weight = weights[bestFirst.indexOf(result)] ?? rest;
    return { weight, dropped: weight === 0, ...result };
  });
}
