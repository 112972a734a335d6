import type { Power, Side } from '../../diplomacy/variant.ts';
import { bySemicolons, type Message, named, say, type Words } from '../../words/message.ts';
import { findPlayer, namesOf, variantOf } from '../lookup.ts';
import type { BestCountry } from '../standings/best-countries.ts';
import type { Game } from '../standings/games.ts';
import type { RankingTable, Standings } from '../standings/standings.ts';
import type { PublicTournament } from '../tournament.ts';
import { versionOf } from '../version.ts';

interface AwardWinner {
  /** A player's, or for the best team a team's. */
  readonly id: string;
  readonly name: string;
  /** What this winner did, for a certificate. May be empty. */
  readonly detail: Words;
}

interface GivenAward {
  /** Unique among the awards given. */
  readonly id: string;
  readonly kind: 'best-country' | 'own' | 'best-team' | 'ranking';
  readonly name: Words;
  readonly power: Power | null;
  /** Never empty. */
  readonly winners: readonly AwardWinner[];
  /** The winners' details in one line. May be empty. */
  readonly detail: Words;
}

type Undetailed = Omit<GivenAward, 'detail'>;

/** Best countries, the director's own awards, the best team, then the further rankings' places. One that nobody has won is left out. */
export function awardsOf(tournament: PublicTournament, standings: Standings): GivenAward[] {
  return [
    ...bestCountries(tournament, standings),
    ...ownAwards(tournament),
    bestTeam(tournament, standings),
    ...standings.rankings.flatMap(rankingPlaces),
  ]
    .filter(({ winners }) => winners.length > 0)
    .map((award) => ({
      ...award,
      detail: sharedDetail(award.winners),
    }));
}

/** "Best France" */
export function bestCountryName({ name }: Side): Message {
  return say('Best {power}', { power: named(name) });
}

/** What several winners did alike is said once. */
function sharedDetail(winners: readonly AwardWinner[]): Words {
  const [first = '', ...others] = new Map(winners.map(({ detail }) => [versionOf(detail), detail])).values();
  return bySemicolons([first, ...others]);
}

function bestCountries(tournament: PublicTournament, standings: Standings): Undetailed[] {
  return variantOf(tournament).sides.map((side) => ({
    id: `country-${side.id}`,
    kind: 'best-country',
    name: bestCountryName(side),
    power: side.id,
    winners: (standings.bestCountries[side.id] ?? []).filter(isEarned).map(({ player, game }) => ({
      id: player.id,
      name: player.name,
      detail: gameInWords(game),
    })),
  }));
}

/** Where every game of a power ended with no centres and no points, there is no award unless the director gives one. */
function isEarned({ game, overruled }: BestCountry): boolean {
  return overruled || game.centres > 0 || game.score.points > 0;
}

function ownAwards(tournament: PublicTournament): Undetailed[] {
  return tournament.awards
    .filter(({ power, voting }) => power === null && !voting)
    .map(({ id, name, winners }) => ({
      id,
      kind: 'own',
      name,
      power: null,
      winners: winners.flatMap((winner) => {
        const player = findPlayer(tournament, winner);
        return player && !player.unranked ? [{ id: winner, name: player.name, detail: '' }] : [];
      }),
    }));
}

function bestTeam(tournament: PublicTournament, { teams }: Standings): Undetailed {
  const winners = teams
    .filter(({ rank, games }) => rank === 1 && games.length > 0)
    .map(({ team, total }) => ({
      id: team.id,
      name: team.name,
      detail: say('{names}, with {points}', {
        names: namesOf(tournament, team.players),
        points: pointsInWords(total),
      }),
    }));
  return { id: 'team', kind: 'best-team', name: say('Best team'), power: null, winners };
}

/** The lowest place first, as they are read out. */
function rankingPlaces({ ranking, rows }: RankingTable): Undetailed[] {
  const placed = rows.filter(
    ({ rank, games }) => rank !== null && rank <= ranking.awarded && games.length > 0,
  );
  return [...new Set(placed.map(({ rank }) => rank))].reverse().map((rank) => ({
    id: `ranking ${rank} ${ranking.id}`,
    kind: 'ranking',
    name:
      ranking.awarded === 1
        ? ranking.name
        : say('{ranking}: {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place', {
            ranking: ranking.name,
            rank: rank ?? 0,
          }),
    power: null,
    winners: placed
      .filter((row) => row.rank === rank)
      .map(({ player, total }) => ({ id: player.id, name: player.name, detail: pointsInWords(total) })),
  }));
}

function gameInWords({ centres, score, round }: Game): Message {
  return say('{centres, plural, one {# centre} other {# centres}} and {points} in round {round}', {
    centres,
    points: pointsInWords(score.points),
    round,
  });
}

function pointsInWords(points: number): Message {
  return say('{count, plural, one {# point} other {# points}}', { count: Number(points.toFixed(2)) });
}
