import type { ByPower } from '../../diplomacy/variant.ts';
import { hasEnded } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { PublicTournament } from '../tournament.ts';
import { type BestCountry, bestCountriesOf } from './best-countries.ts';
import { type Ranking, ranked } from './ranking.ts';
import { countingBoards, type Result, resultsByPlayer } from './results.ts';
import { type Tally, tallyOf } from './tally.ts';
import { type TeamRow, teamStandings } from './teams.ts';

export interface StandingRow extends Tally, Ranking {}

export interface Standings {
  /** Best first, and equals by name. Everyone is listed but those who await approval. */
  readonly rows: readonly StandingRow[];
  readonly bestCountries: ByPower<readonly BestCountry[]>;
  /** Best first, and equals by name. */
  readonly teams: readonly TeamRow[];
  /** A board that counts has not ended, whether or not it has counts yet. */
  readonly provisional: boolean;
}

/** The standings if every board ended now. They hide nothing: secrecy is for the caller. */
export function standingsOf(tournament: PublicTournament): Standings {
  const rows = rowsOf(tournament, resultsByPlayer(tournament));
  return {
    rows,
    bestCountries: bestCountriesOf(tournament, rows),
    teams: teamStandings(tournament, rows),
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
