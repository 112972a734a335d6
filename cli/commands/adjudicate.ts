import { z } from 'zod';
import { playSteps } from '../../adjudicator/play-steps.ts';
import { answerLines } from '../json-lines.ts';

const lists = z.record(z.string(), z.array(z.string()));

const requestSchema = z.object({
  units: lists,
  centres: lists.optional(),
  steps: z.array(z.object({ phase: z.string(), orders: lists.optional() })),
});

export async function run(file: string): Promise<void> {
  await answerLines(file, requestSchema, playSteps);
}
