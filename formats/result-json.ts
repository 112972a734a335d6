import { z } from 'zod';
import type { BoardResult } from '../diplomacy/result.ts';

export const concessionSchema = z.object({ type: z.literal('concession'), power: z.string() });
export const drawSchema = z.object({ type: z.literal('draw'), powers: z.array(z.string()).readonly() });

export const endingSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('solo') }),
  concessionSchema,
  drawSchema,
  z
    .object({ type: z.literal('win'), powers: z.array(z.string()).readonly() })
    .describe('Confirmed by the director, in a variant that has such wins.'),
  z.object({ type: z.literal('time') }),
]);

export const countsSchema = z.record(z.string(), z.number()).describe('Centres, by power.');

export const yearKey = z.string().regex(/^[1-9]\d{0,5}$/);

export const resultSchema = z.object({
  centres: z.record(yearKey, countsSchema).nullish().describe('By year. The latest year is scored.'),
  eliminated: z.record(z.string(), z.number()).nullish().describe('The year in which a power went out.'),
  ending: endingSchema.nullish().describe('Absent while the board is in play.'),
});

type ResultJson = z.infer<typeof resultSchema>;

export function parseResult({ centres, eliminated, ending }: ResultJson): BoardResult {
  return { centres: centres ?? {}, eliminated: eliminated ?? {}, ending: ending ?? null };
}

export function formatResult({ centres, eliminated, ending }: BoardResult): ResultJson {
  return {
    centres,
    eliminated: Object.keys(eliminated).length > 0 ? eliminated : undefined,
    ending: ending ?? undefined,
  };
}
