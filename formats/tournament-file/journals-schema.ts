// The parts of a tournament file that are kept beside the tournament, with revisions of their own.
import { z } from 'zod';
import { CLOCK_STATES, PERIODS, SEASONS } from '../../tournament/clock/clock.ts';
import { SHOWS } from '../../tournament/room/screens.ts';

const instant = z.number().describe('Milliseconds since 1970.');

export const clockSchema = z.object({
  scope: z.union([z.object({ round: z.number() }), z.object({ board: z.string() })]),
  plan: z.object({
    firstYear: z.number(),
    springMinutes: z.number(),
    fallMinutes: z.number(),
    writingMinutes: z.number(),
    firstSpringExtraMinutes: z.number(),
    adjudicationMinutes: z.number(),
    breakMinutes: z.number(),
    breakAfter: z.union([z.literal('every-year'), z.array(z.number()).readonly()]),
    runsOn: z.boolean(),
  }),
  end: z.discriminatedUnion('type', [
    z.object({ type: z.literal('none') }),
    z.object({ type: z.literal('last-year'), year: z.int() }),
    z.object({ type: z.literal('instant'), at: instant }),
    z.object({
      type: z.literal('secret'),
      from: instant,
      until: instant,
      at: instant.nullable().describe('Null while it is secret; an import chooses it again at random.'),
    }),
  ]),
  position: z.object({
    year: z.int().min(0).max(99_999),
    season: z.enum(SEASONS),
    period: z.enum(PERIODS),
    msLeft: z.number().min(0),
    state: z.enum(CLOCK_STATES),
  }),
  since: instant,
});

export const screenSchema = z.object({
  name: z.string(),
  show: z.enum(SHOWS),
  announcement: z.string(),
  rotation: z.array(z.enum(SHOWS)).readonly(),
  ranking: z
    .string()
    .exactOptional()
    .describe('The one further ranking that it shows; left out, each in turn.'),
  language: z.string().nullable().default(null),
  staysOnRelease: z
    .boolean()
    .exactOptional()
    .describe('Left out, it switches to the board call when a round is released.'),
  calling: z
    .int()
    .exactOptional()
    .describe('While this round is released, it shows the board call in place of `show`.'),
});

const lists = z.record(z.string(), z.array(z.string()).readonly());
const phase = z.string().describe('Such as S1901M, F1901R or W1901A.');

export const gameSchema = z
  .array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('position'), phase, units: lists, centres: lists }),
      z.object({
        type: z.literal('phase'),
        phase,
        orders: lists.describe('As written, by power.'),
        language: z.string().optional().describe('In which they were written. Left out for English.'),
        rulings: z
          .record(
            z.string(),
            z.array(z.object({ text: z.string(), meaning: z.string().nullable() })).readonly(),
          )
          .optional(),
        read: lists
          .optional()
          .describe('Once adjudicated: each order in standard form, or the verdict that stopped it.'),
      }),
    ]),
  )
  .readonly();

export const mailStopsSchema = z
  .array(z.object({ address: z.string().max(100), stopped: z.boolean(), at: z.int() }))
  .readonly();
