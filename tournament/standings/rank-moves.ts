import type { PlayerId } from '../player.ts';
import type { PublicTournament } from '../tournament.ts';
import { formatRank } from './figures.ts';
import type { PlayerTable } from './standings.ts';
import { standingsOf } from './standings.ts';

interface RankMove {
  readonly player: PlayerId;
  readonly from: string;
  readonly to: string;
}

export interface RankMoves {
  /** The name of a further ranking, or null for the standings. */
  readonly ranking: string | null;
  /** In the new order. Never empty. */
  readonly moves: readonly RankMove[];
}

/** Whose rank a change moves, in the standings and in each ranking that both have. */
export function rankMoves(before: PublicTournament, after: PublicTournament): RankMoves[] {
  const [was, is] = [standingsOf(before), standingsOf(after)];
  const further = is.rankings.flatMap((table) =>
    was.rankings
      .filter(({ ranking }) => ranking.id === table.ranking.id)
      .map((old) => ({ ranking: table.ranking.name, moves: movesBetween(old, table) })),
  );
  return [{ ranking: null, moves: movesBetween(was, is) }, ...further].filter(
    ({ moves }) => moves.length > 0,
  );
}

function movesBetween(before: PlayerTable, after: PlayerTable): RankMove[] {
  const ranks = new Map(before.rows.map((row) => [row.player.id, formatRank(row)]));
  return after.rows
    .map((row) => ({ player: row.player.id, from: ranks.get(row.player.id) ?? '', to: formatRank(row) }))
    .filter(({ from, to }) => from !== to);
}
