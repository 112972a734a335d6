// What the JSON API gives and takes. These schemas check its input, and its description is made from them.

import { z } from 'zod';
import { endingOf } from '../diplomacy/result.ts';
import { byPower } from '../diplomacy/variant.ts';
import { calledSeats } from '../tournament/board-call.ts';
import type { PlacedPublicBoard } from '../tournament/lookup.ts';
import { variantOf } from '../tournament/lookup.ts';
import { resultVersion } from '../tournament/results/record.ts';
import type { PublicRound } from '../tournament/round.ts';
import { ROUND_STATES } from '../tournament/round.ts';
import { SECRECIES } from '../tournament/rules.ts';
import { scoreSeats } from '../tournament/standings/board-scores.ts';
import { gamesOn } from '../tournament/standings/games.ts';
import type { View } from '../tournament/views/view.ts';
import { inEnglish } from '../words/languages.ts';
import { countsSchema, formatResult, resultSchema } from './result-json.ts';

export const tournamentListSchema = z.object({
  tournaments: z.array(z.object({ slug: z.string(), name: z.string() })),
});

export const tournamentSchema = z.object({
  slug: z.string(),
  name: z.string(),
  venue: z.string(),
  scoring: z.string(),
  secrecy: z.enum(SECRECIES),
  players: z.array(z.object({ id: z.string(), name: z.string(), club: z.string() })),
  rounds: z.array(
    z.object({
      number: z.number(),
      state: z.enum(ROUND_STATES),
      boards: z.array(z.string()).describe('Their names.'),
    }),
  ),
});

export const boardSchema = z.object({
  name: z.string(),
  round: z.number(),
  table: z.string(),
  variant: z.string(),
  seats: z.array(
    z.object({
      power: z.string().nullable(),
      player: z.string().nullable().describe('Who holds the seat now.'),
      name: z.string(),
      starter: z.string().nullable().describe('Who held it first.'),
      credited: z
        .array(z.object({ player: z.string(), share: z.number(), points: z.number() }))
        .describe('Who gets its score, and what fraction of it. Empty while there is no score to show.'),
    }),
  ),
  result: resultSchema.nullable().describe('Null while it is hidden.'),
  scores: z
    .record(z.string(), z.number())
    .nullable()
    .describe('By power. Null while hidden, or with no counts.'),
  version: z.string().nullable().describe('Of the result. Null while it is hidden.'),
});

export const roundSchema = z.object({
  number: z.number(),
  state: z.enum(ROUND_STATES),
  boards: z.array(boardSchema),
});

export const postedCountsSchema = z.strictObject({ year: z.number(), centres: countsSchema });

export const postedResultSchema = z.strictObject({
  ...resultSchema.shape,
  centres: resultSchema.shape.centres.unwrap().unwrap(),
  version: z
    .string()
    .optional()
    .describe('As last read. If given, the post is refused when the result has changed since.'),
});

export const receiptSchema = z.object({
  changed: z.boolean().describe('False if this was stored already.'),
  warnings: z.array(z.string()),
});

export const errorSchema = z.object({
  error: z.string(),
  code: z.string().optional(),
  field: z.string().optional(),
});

export function tournamentJson({ tournament }: View): z.infer<typeof tournamentSchema> {
  const { slug, name, venue, rules } = tournament;
  return {
    slug,
    name,
    venue,
    scoring: rules.scoring,
    secrecy: rules.secrecy,
    players: tournament.players.map(({ id, name, club }) => ({ id, name, club })),
    rounds: tournament.rounds.map(({ number, state, boards }) => ({
      number,
      state,
      boards: boards.map((board) => board.name),
    })),
  };
}

export function roundJson(view: View, round: PublicRound): z.infer<typeof roundSchema> {
  return {
    number: round.number,
    state: round.state,
    boards: round.boards.map((board) => boardJson(view, { round, board })),
  };
}

export function boardJson(
  { tournament, concealed }: View,
  { round, board }: PlacedPublicBoard,
): z.infer<typeof boardSchema> {
  const variant = variantOf(tournament, board);
  const scores = scoreSeats(tournament, round, board);
  const games = gamesOn(tournament, round, board);
  const isHidden = concealed.has(board.id);
  return {
    name: board.name,
    round: round.number,
    table: board.table,
    variant: board.variant,
    seats: calledSeats(tournament, board).map(({ seat, power, player, plainName }) => ({
      power,
      player,
      name: inEnglish(plainName),
      starter: seat.player,
      credited: games
        .filter((game) => game.power === power)
        .map(({ player, share, points }) => ({ player, share, points })),
    })),
    result: isHidden ? null : formatResult({ ...board.result, ending: endingOf(board.result, variant) }),
    scores: scores && byPower(variant, (power) => scores[power]?.points ?? 0),
    version: isHidden ? null : resultVersion(board),
  };
}
