import { z } from 'zod';
import type { PlayerTable } from '../tournament/standings/standings.ts';
import type { View } from '../tournament/views/view.ts';

const rowsSchema = z.array(
  z.object({
    rank: z.number().nullable().describe('Null for an unranked player.'),
    player: z.string(),
    name: z.string(),
    score: z.number(),
  }),
);

export const standingsSchema = z.object({
  standings: rowsSchema,
  bestCountries: z.record(z.string(), z.array(z.string())).describe('Player ids, by power.'),
  teams: z
    .array(z.object({ rank: z.number(), name: z.string(), score: z.number() }))
    .optional()
    .describe('Only where there are teams.'),
  rankings: z
    .record(z.string(), rowsSchema)
    .optional()
    .describe('Further rankings by id, only where there are any.'),
  hidden: z.literal(true).optional().describe('The standings are secret, so the lists are empty.'),
});

type StandingsJson = z.infer<typeof standingsSchema>;

export function formatStandings({ standings }: View): StandingsJson {
  if (!standings) return { standings: [], bestCountries: {}, hidden: true };
  return {
    standings: formatRows(standings),
    rankings:
      standings.rankings.length > 0
        ? Object.fromEntries(standings.rankings.map((table) => [table.ranking.id, formatRows(table)]))
        : undefined,
    teams:
      standings.teams.length > 0
        ? standings.teams.map(({ rank, team, total }) => ({ rank, name: team.name, score: total }))
        : undefined,
    bestCountries: Object.fromEntries(
      Object.entries(standings.bestCountries).map(([power, best]) => [
        power,
        best.map(({ player }) => player.id),
      ]),
    ),
  };
}

function formatRows({ rows }: PlayerTable): StandingsJson['standings'] {
  return rows.map(({ rank, player, total }) => ({
    rank,
    player: player.id,
    name: player.name,
    score: total,
  }));
}
