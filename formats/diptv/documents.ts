// DipTV's two kinds of document, with only the fields that are read.

import { z } from 'zod';
import { yearKey } from '../result-json.ts';

const wdrId = z.union([z.number(), z.string()]).nullish();

const drawSchema = z
  .object({ season: z.string().nullish(), year: z.number().nullish(), powers: z.array(z.string()) })
  .nullish();

const seatSchema = z.object({
  name: z.string().nullable(),
  wdr_id: wdrId,
  score: z.number().nullish(),
  final_scs: z.number().nullish(),
  elimination_year: z.number().nullish(),
  in_draw: z.boolean().nullish(),
});

const boardSchema = z.object({
  started: z.string().nullish(),
  players: z.record(z.string(), seatSchema),
  draw: drawSchema,
});

const roundSchema = z.object({
  scoring_system: z.string().nullish(),
  games: z.record(z.string(), boardSchema),
});

const rowSchema = z.object({
  player_name: z.string(),
  player_wdr_id: wdrId,
  ranking: z.number().nullable(),
  score: z.number(),
  score_breakdown: z
    .array(z.object({ round: z.number(), score: z.number().nullable(), dropped: z.boolean().default(false) }))
    .default([]),
});

export const eventSchema = z.object({
  name: z.string(),
  year: z.number().nullish(),
  rounds: z.record(z.string(), roundSchema),
  results: z.array(rowSchema).default([]),
});

export const gameSchema = z.object({
  round_number: z.number().nullish(),
  started_at: z.string().nullish(),
  is_finished: z.boolean(),
  is_top_board: z.boolean().default(false),
  'final-year': z.number().nullish(),
  draw: drawSchema,
  sc_chart: z.record(yearKey, z.record(z.string(), z.number().nullable())),
});

export type DiptvEvent = z.infer<typeof eventSchema>;
export type DiptvBoard = z.infer<typeof boardSchema>;
export type DiptvSeat = z.infer<typeof seatSchema>;
/** One player's line in the standings. */
export type DiptvRow = z.infer<typeof rowSchema>;
/** What a game's own file adds to its board. */
export type DiptvGame = z.infer<typeof gameSchema>;
