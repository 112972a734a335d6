import { ENGLISH_ORDERS } from './english.ts';
import { FRENCH_ORDERS } from './french.ts';
import type { Vocabulary } from './vocabulary.ts';

export const VOCABULARIES: readonly Vocabulary[] = [ENGLISH_ORDERS, FRENCH_ORDERS];

/** A language with no vocabulary has its orders in English. */
export function vocabularyFor(code: string | undefined): Vocabulary {
  return VOCABULARIES.find(({ language }) => language === code) ?? ENGLISH_ORDERS;
}
