// Each reader has their own language: their browser's, until they choose one.
import type { IncomingMessage } from 'node:http';
import { parse } from 'cookie';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';
import type { Language } from '../../words/language.ts';
import { ENGLISH, findLanguage, languageCodes } from '../../words/languages.ts';

export const LANGUAGE_COOKIE = 'topboard-language';

/** Every request for a cached page asks this, and a room's phones send few different headers. */
const negotiated = new LRUCache<string, Language>({
  max: 200,
  memoMethod: (header) =>
    findLanguage(
      new Negotiator({ headers: { 'accept-language': header } }).language([...languageCodes()]) ?? null,
    ) ?? ENGLISH,
});

export function languageOf({ headers }: IncomingMessage): Language {
  const chosen = headers.cookie ? parse(headers.cookie)[LANGUAGE_COOKIE] : undefined;
  return findLanguage(chosen ?? null) ?? negotiated.memo(headers['accept-language'] ?? '*');
}
