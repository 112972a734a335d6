import type { ByPower } from '../../diplomacy/variant.ts';
import { hasEnded } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { FurtherRanking } from '../rules.ts';
import type { PublicTournament } from '../tournament.ts';
import { type BestCountry, bestCountriesOf } from './best-countries.ts';
import { type Ranking, ranked } from './ranking.ts';
import { underRanking } from './rankings.ts';
import { countingBoards, type Result, resultsByPlayer } from './results.ts';
import { type Tally, tallyOf } from './tally.ts';
import { type TeamRow, teamStandings } from './teams.ts';

export interface StandingRow extends Tally, Ranking {}

export interface PlayerTable {
  /** Best first, and equals by name. Everyone is listed but those who await approval. */
  readonly rows: readonly StandingRow[];
  /** A board that counts has not ended, whether or not it has counts yet. */
  readonly provisional: boolean;
}

export interface RankingTable extends PlayerTable {
  readonly ranking: FurtherRanking;
}

export interface Standings extends PlayerTable {
  readonly bestCountries: ByPower<readonly BestCountry[]>;
  /** Best first, and equals by name. */
  readonly teams: readonly TeamRow[];
  readonly rankings: readonly RankingTable[];
}

/** The standings if every board ended now. They hide nothing: secrecy is for the caller. */
export function standingsOf(tournament: PublicTournament): Standings {
  const table = playerTable(tournament);
  return {
    ...table,
    bestCountries: bestCountriesOf(tournament, table.rows),
    teams: teamStandings(tournament, table.rows),
    rankings: tournament.rules.rankings.map((ranking) => ({
      ranking,
      ...playerTable(underRanking(tournament, ranking)),
    })),
  };
}

export function playerTable(tournament: PublicTournament): PlayerTable {
  return {
    rows: rowsOf(tournament, resultsByPlayer(tournament)),
    provisional: tournament.rounds.flatMap(countingBoards).some((board) => !hasEnded(tournament, board)),
  };
}

export function rowsOf(
  tournament: PublicTournament,
  results: ReadonlyMap<PlayerId, readonly Result[]>,
): StandingRow[] {
  const tallies = tournament.players
    .filter((player) => player.status !== 'pending')
    .map((player) => tallyOf(tournament, player, results.get(player.id) ?? []));
  return ranked(tournament, tallies);
}
