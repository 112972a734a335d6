import type { Words } from '../words/message.ts';

/** The English of a name or a sample text. It has no values in it, so it needs no rendering. */
export function englishText(words: Words): string {
  if (typeof words === 'string') return words;
  if ('text' in words && !words.values) return words.text;
  throw new Error(`Not a plain text: ${JSON.stringify(words)}`);
}
