// The parts of a tournament file that are kept beside the tournament, with revisions of their own.
import { z } from 'zod';
import { PERIODS, SEASONS } from '../../tournament/clock/clock.ts';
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
      at: instant.nullable().describe('Null while it is secret; an import draws it anew.'),
    }),
  ]),
  position: z.object({
    year: z.int().min(0).max(99_999),
    season: z.enum(SEASONS),
    period: z.enum(PERIODS),
    msLeft: z.number().min(0),
    state: z.enum(['waiting', 'running', 'paused']),
  }),
  since: instant,
});

export const screenSchema = z.object({
  name: z.string(),
  show: z.enum(SHOWS),
  announcement: z.string(),
  rotation: z.array(z.enum(SHOWS)).readonly(),
});
