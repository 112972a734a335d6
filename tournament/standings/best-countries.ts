import { type ByPower, byPower, type Power } from '../../diplomacy/variant.ts';
import { comparePoints } from '../../scoring/score.ts';
import { variantOf } from '../lookup.ts';
import type { Player } from '../player.ts';
import type { Rules } from '../rules.ts';
import type { Tournament } from '../tournament.ts';
import type { Game } from './games.ts';
import type { Tally } from './tally.ts';

export interface BestCountry {
  readonly player: Player;
  readonly game: Game;
}

type Compare = (a: Game, b: Game) => number;

// The whole seat's score, since the finisher of a split seat takes its awards.
const byScore: Compare = (a, b) => comparePoints(a.score.points, b.score.points);
const byCentres: Compare = (a, b) => b.centres - a.centres;

const ORDERS: Readonly<Record<Rules['bestCountry'], Compare>> = {
  score: (a, b) => byScore(a, b) || byCentres(a, b),
  centres: (a, b) => byCentres(a, b) || byScore(a, b),
};

/** Dropped games compete too. Those of another variant do not, even where a side has the same name. */
export function bestCountriesOf(tournament: Tournament, tallies: readonly Tally[]): ByPower<BestCountry[]> {
  const compare = ORDERS[tournament.rules.bestCountry];
  const leaders = new Map<Power, BestCountry[]>();
  for (const { player, games } of tallies) {
    if (player.unranked) continue;
    for (const game of games) {
      if (!game.keepsCentres || game.variant !== tournament.variant) continue;
      leaders.set(game.power, challenged(leaders.get(game.power) ?? [], { player, game }, compare));
    }
  }
  return byPower(variantOf(tournament), (power) => leaders.get(power) ?? []);
}

function challenged(leaders: BestCountry[], challenger: BestCountry, compare: Compare): BestCountry[] {
  const [leader] = leaders;
  const order = leader ? compare(challenger.game, leader.game) : -1;
  if (order < 0) return [challenger];
  const joins = order === 0 && !leaders.some(({ player }) => player === challenger.player);
  return joins ? [...leaders, challenger] : leaders;
}
