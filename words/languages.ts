// The languages that were built: English, and one for each file in `words/catalogues`.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Language } from './language.ts';
import type { Render } from './message.ts';

export const ENGLISH = new Language('en', {});

/** For JSON, the command's output and whatever else a program may read. */
export const inEnglish: Render = ENGLISH.text;

const loaded = new Map([[ENGLISH.code, ENGLISH]]);
let codes: readonly string[] | undefined;

/** The same path holds from `words/` and from the built `dist/`. A test names another, with a language of its own. */
export function languagesFolder(): string {
  return process.env.TOPBOARD_LANGUAGES ?? fileURLToPath(new URL('../dist/languages', import.meta.url));
}

/** English first. */
export function languageCodes(): readonly string[] {
  codes ??= [
    ENGLISH.code,
    ...readdirSync(languagesFolder())
      .filter((file) => file.endsWith('.json'))
      .map((file) => basename(file, '.json')),
  ];
  return codes;
}

/** Null if it is not installed, as when a tournament comes from a Topboard with more languages. */
export function findLanguage(code: string | null): Language | null {
  if (code === null || !languageCodes().includes(code)) return null;
  const language =
    loaded.get(code) ??
    new Language(code, JSON.parse(readFileSync(join(languagesFolder(), `${code}.json`), 'utf8')));
  loaded.set(code, language);
  return language;
}
