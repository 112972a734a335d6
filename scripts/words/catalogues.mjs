// The `.po` files, and what they should hold.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { po } from 'gettext-parser';
import { root } from '../run.mjs';
import { messagesIn, sourceFiles } from './extract.mjs';
import { catalogueKey, load } from './load.mjs';

export const CATALOGUES = join(root, 'words/catalogues');

const NAMES_FILE = 'diplomacy/known-names.ts';

/** Every place where something is said, and every name that a catalogue translates. */
export async function allMessages() {
  const { KNOWN_NAMES } = await load(NAMES_FILE);
  const names = KNOWN_NAMES.map((text) => ({ text, context: 'name', values: [], file: NAMES_FILE, line: 1 }));
  return [...names, ...messagesIn(sourceFiles())];
}

export function catalogueCodes(folder = CATALOGUES) {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.po'))
    .map((file) => basename(file, '.po'));
}

/** Its entries, by key. */
export function readCatalogue(code, folder = CATALOGUES) {
  const { translations } = po.parse(readFileSync(join(folder, `${code}.po`)));
  const entries = Object.values(translations).flatMap((inContext) => Object.values(inContext));
  return new Map(
    entries.filter(({ msgid }) => msgid).map((entry) => [catalogueKey(entry.msgid, entry.msgctxt), entry]),
  );
}

/** Empty if there is none, or if a translator has marked it as needing work. */
export function translationIn(entry) {
  return entry?.comments?.flag?.includes('fuzzy') ? '' : (entry?.msgstr[0] ?? '');
}

/** A catalogue with one entry for each of `messages`. It keeps the translations and translators' notes of `known`. */
export function formatCatalogue(code, messages, known) {
  const entries = new Map();
  for (const { text, context, file } of messages) {
    const key = catalogueKey(text, context);
    entries.set(key, { text, context, files: new Set(entries.get(key)?.files).add(file) });
  }
  const translations = { '': {} };
  for (const [key, { text, context, files }] of entries) {
    const { msgstr = [''], comments } = known.get(key) ?? {};
    const reference = [...files].slice(0, 3).join(' ');
    translations[context ?? ''] ??= {};
    translations[context ?? ''][text] = {
      msgctxt: context,
      msgid: text,
      msgstr,
      comments: { ...comments, reference },
    };
  }
  const headers = {
    'Project-Id-Version': 'Topboard',
    Language: code.replace('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
  };
  return po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 });
}
