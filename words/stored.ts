import { z } from 'zod';
import { inEnglish } from './languages.ts';
import type { Message, Words } from './message.ts';

const words: z.ZodType<Words> = z.lazy(() => z.union([z.string(), message]));

const message: z.ZodType<Message> = z.union([
  z.object({
    text: z.string(),
    context: z.string().optional(),
    values: z.record(z.string(), z.union([words, z.number(), z.boolean()])).optional(),
  }),
  z.object({ name: z.string() }),
  z.object({ languageCode: z.string() }),
  z.object({ list: z.enum(['and', 'or', 'commas']), items: z.array(words) }),
  z.object({ between: z.string(), parts: z.array(words) }),
  z.object({ capitalised: words }),
  z.object({ number: z.number(), fewestDecimals: z.number(), mostDecimals: z.number() }),
  z.object({
    instant: z.number(),
    shown: z.enum(['day-and-time', 'time', 'date']),
    utc: z.boolean(),
    zone: z.string().optional(),
  }),
]);

/** Words from elsewhere, which may be anything. They are good if they can be put into English. */
export const SAID = words.refine((said) => {
  try {
    return typeof inEnglish(said) === 'string';
  } catch {
    return false;
  }
});

/** A message as JSON, to keep beside its English. Null for plain text, which the English holds whole. */
export function formatStored(said: Words): string | null {
  return typeof said === 'string' ? null : JSON.stringify(said);
}

/** The English alone stands for rows of the first release, and for a message that is damaged. */
export function parseStored(json: string | null, english: string): Words {
  if (json === null) return english;
  try {
    return SAID.parse(JSON.parse(json));
  } catch {
    return english;
  }
}
