import { type ByPower, byPower, type Power } from '../../diplomacy/variant.ts';
import { comparePoints } from '../../scoring/score.ts';
import { variantOf } from '../lookup.ts';
import type { PublicPlayer } from '../player.ts';
import type { PublicRules } from '../rules.ts';
import type { PublicTournament } from '../tournament.ts';
import { runsOfEquals } from './equals.ts';
import type { Game } from './games.ts';
import type { Tally } from './tally.ts';

export interface CountryGame {
  readonly player: PublicPlayer;
  readonly game: Game;
}

export interface BestCountry extends CountryGame {
  /** The director chose this winner. */
  readonly overruled: boolean;
}

type Compare = (a: CountryGame, b: CountryGame) => number;

// The whole seat's score, since the finisher of a split seat takes its awards.
const byScore: Compare = (a, b) => comparePoints(a.game.score.points, b.game.score.points);
const byCentres: Compare = (a, b) => b.game.centres - a.game.centres;

const ORDERS: Readonly<Record<PublicRules['bestCountry'], Compare>> = {
  score: (a, b) => byScore(a, b) || byCentres(a, b),
  centres: (a, b) => byCentres(a, b) || byScore(a, b),
};

/** Best first. Dropped games are among them; those of another variant are not, even with the same side. */
export function gamesAs(
  tournament: PublicTournament,
  tallies: readonly Tally[],
  power: Power,
): CountryGame[] {
  const entries: CountryGame[] = [];
  for (const { player, games } of tallies) {
    for (const game of games) {
      if (game.power === power && game.keepsCentres && game.variant === tournament.variant) {
        entries.push({ player, game });
      }
    }
  }
  return entries.sort(ORDERS[tournament.rules.bestCountry]);
}

/** An overruling lapses if none of those named has a game as the power any longer. */
export function bestCountriesOf(
  tournament: PublicTournament,
  tallies: readonly Tally[],
): ByPower<BestCountry[]> {
  const { rules, awards } = tournament;
  return byPower(variantOf(tournament), (power) => {
    const entries = gamesAs(tournament, tallies, power);
    const named = awards.find((award) => award.power === power)?.winners ?? [];
    const chosen = entries.filter(({ player }) => !player.unranked && named.includes(player.id));
    const overruled = chosen.length > 0;
    const winners = overruled ? chosen : (competingRuns(rules, entries)[0] ?? []);
    return winners
      .filter((entry) => winners.find(({ player }) => player === entry.player) === entry)
      .map((entry) => ({ ...entry, overruled }));
  });
}

export function competingRuns(rules: PublicRules, entries: readonly CountryGame[]): CountryGame[][] {
  const competing = entries.filter(
    ({ player, game }) =>
      !player.unranked &&
      (rules.bestCountryOnTopBoard || !game.onTopBoard) &&
      !(rules.bestCountrySkipsLosses && game.lost),
  );
  return runsOfEquals(competing, ORDERS[rules.bestCountry]);
}
