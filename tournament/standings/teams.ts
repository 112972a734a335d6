import { comparePoints } from '../../scoring/score.ts';
import type { PublicTournament, Team } from '../tournament.ts';
import { rankedByTotal } from './equals.ts';
import type { Game } from './games.ts';
import type { Tally } from './tally.ts';

interface TeamGame {
  readonly game: Game;
  readonly counted: boolean;
}

export interface TeamRow {
  /** Equals share one. */
  readonly rank: number;
  readonly shared: boolean;
  readonly team: Team;
  readonly total: number;
  /** Its players' games in team rounds, best first. */
  readonly games: readonly TeamGame[];
}

/** A game counts for the team whatever it does for the player: dropped, lesser or unranked. */
export function teamStandings(
  { teams, rounds, rules }: PublicTournament,
  tallies: readonly Tally[],
): TeamRow[] {
  const teamRounds = new Set(rounds.filter((round) => round.teamRound).map((round) => round.number));
  const totals = teams.map((team) => {
    const games = tallies
      .filter(({ player }) => team.players.includes(player.id))
      .flatMap((tally) => tally.games.filter((game) => teamRounds.has(game.round)))
      .sort((a, b) => comparePoints(a.points, b.points))
      .map((game, index) => ({ game, counted: rules.teamGames === null || index < rules.teamGames }));
    return {
      team,
      games,
      total: games.reduce((sum, { game, counted }) => sum + (counted ? game.points : 0), 0),
    };
  });
  return rankedByTotal(totals, ({ team }) => team.name);
}
