import { sayAs, type Words } from '../words/message.ts';

export const PAPER_IDS = ['a4', 'letter'] as const;
export type PaperId = (typeof PAPER_IDS)[number];

/** In points, upright. */
export const PAPERS: Readonly<Record<PaperId, { name: Words; width: number; height: number }>> = {
  a4: { name: 'A4', width: 595.28, height: 841.89 },
  letter: { name: sayAs('paper size', 'Letter'), width: 612, height: 792 },
};

/** Half an inch, which every office printer can reach. */
export const MARGIN = 36;

const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE', 'CR', 'GT', 'PR', 'PA', 'SV', 'NI', 'BZ'];

/** The usual paper for a locale such as `en-US`, or for an Accept-Language header that starts with one. */
export function paperFor(locale: string): PaperId {
  const country = /^[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2})\b/i.exec(locale)?.[1]?.toUpperCase() ?? '';
  return LETTER_COUNTRIES.includes(country) ? 'letter' : 'a4';
}

/** Greys that stay apart on a tired laser printer. */
export const INK = { black: '#000000', soft: '#555555', rule: '#999999', tint: '#ececec' } as const;

/** The length of the line on the test page. */
export const TEST_LINE_MM = 100;
