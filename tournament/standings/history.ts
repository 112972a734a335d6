import { playerName } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { PublicTournament } from '../tournament.ts';
import { upTo } from './rankings.ts';
import { type Result, resultsByPlayer } from './results.ts';
import { rowsOf, type Standings, standingsOf } from './standings.ts';

interface RoundRank {
  readonly round: number;
  readonly rank: number;
}

export interface RankSeries {
  readonly player: PlayerId;
  readonly name: string;
  /** From the first round in which the player had a result. */
  readonly ranks: readonly RoundRank[];
}

/** Bonuses, penalties and handicaps belong to no round, so they count from the first. */
export function standingsAfter(tournament: PublicTournament, round: number): Standings {
  return standingsOf(upTo(tournament, round));
}

/** Each ranked player's rank after each round that has a game, in the order of the last such round. */
export function rankHistory(tournament: PublicTournament): RankSeries[] {
  const results = resultsByPlayer(tournament);
  const played = [...results.values()].flat().filter((result) => !result.sitOut);
  const rounds = [...new Set(played.map((result) => result.round))].sort((a, b) => a - b);
  const series = new Map<PlayerId, RankSeries>();
  for (const round of rounds) {
    for (const row of rowsOf(upTo(tournament, round), resultsUpTo(results, round))) {
      const { player, rank } = row;
      if (rank === null || row.results.length === 0) continue;
      const ranks = [...(series.get(player.id)?.ranks ?? []), { round, rank }];
      // Setting it anew moves it to the end, which leaves the map in this round's order.
      series.delete(player.id);
      series.set(player.id, { player: player.id, name: playerName(tournament, player.id), ranks });
    }
  }
  return [...series.values()];
}

function resultsUpTo(results: ReadonlyMap<PlayerId, Result[]>, round: number): Map<PlayerId, Result[]> {
  return new Map(
    [...results].map(([player, own]) => [player, own.filter((result) => result.round <= round)]),
  );
}
