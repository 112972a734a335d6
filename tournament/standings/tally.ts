import { scoreOf, type Term } from '../../scoring/score.ts';
import type { PublicPlayer } from '../player.ts';
import type { PublicTournament } from '../tournament.ts';
import type { Game } from './games.ts';
import type { Result, WeightedResult } from './results.ts';
import { totalTermsOf } from './total-terms.ts';
import { weighted } from './weights.ts';

/** A player's record, before it is compared with anyone's. */
export interface Tally {
  readonly player: PublicPlayer;
  /** The sum of `totalTerms`. */
  readonly total: number;
  /** Each game and sit-out, at 0 if it was dropped; then bonuses, penalties and the handicap. */
  readonly totalTerms: readonly Term[];
  /** One of the player's games is still in play. */
  readonly provisional: boolean;
  /** In round order, like `games`. */
  readonly results: readonly WeightedResult[];
  /** All of them, dropped or not. */
  readonly games: readonly Game[];
}

export function tallyOf(
  tournament: PublicTournament,
  player: PublicPlayer,
  unweighted: readonly Result[],
): Tally {
  const results = weighted(unweighted, tournament.rules.total);
  const { points, terms } = scoreOf(totalTermsOf(tournament, player, results));
  return {
    player,
    total: points,
    totalTerms: terms,
    provisional: results.some((result) => result.provisional),
    results,
    games: results.flatMap((result) => result.games),
  };
}
