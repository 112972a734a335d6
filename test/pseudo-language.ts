// A generated language that is 40% longer than English, added as any third language would be: by one new file.
// It is written in Greek letters under Greek's code, so that its dates and lists have no Latin letters either.
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { buildLanguages } from '../scripts/words/build.mjs';
import { allMessages, CATALOGUES, formatCatalogue } from '../scripts/words/catalogues.mjs';
import { catalogueKey } from '../words/pattern.ts';

export const PSEUDO = 'el';

const LONGER_BY = 0.4;

/** For a to z, a letter of about the same width. */
const LETTERS = 'αβςδετγηιικιωηορρτςτυνωχγζ';

/** Text as the generated language would have it. Tests use it for what people type, too. */
export function inGreekLetters(text: string) {
  return text.replace(/[a-z]/gi, (letter) => {
    const greek = LETTERS[letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0)];
    return letter === letter.toLowerCase() ? greek : greek.toUpperCase();
  });
}

function lengthened(pattern: string) {
  let owed = 0;
  const stretch = (character: string) => {
    owed += LONGER_BY;
    if (!/\p{L}/u.test(character)) return character;
    const extra = Math.round(owed);
    owed -= extra;
    return character + character.toLowerCase().repeat(Math.max(extra, 0));
  };
  const rewrite = (elements) => {
    for (const element of elements) {
      if (element.type === TYPE.literal)
        element.value = [...inGreekLetters(element.value)].map(stretch).join('');
      rewrite(element.children ?? []);
      for (const option of Object.values(element.options ?? {})) rewrite(option.value);
    }
    return elements;
  };
  return printAST(rewrite(parse(pattern)));
}

/**
 * Builds it beside French, for this process and those that it starts. Call it before anything asks for a language.
 * Returns the way to clear up.
 */
export async function installPseudoLanguage() {
  const folder = mkdtempSync(join(tmpdir(), 'topboard-languages-'));
  const catalogues = join(folder, 'catalogues');
  mkdirSync(catalogues);
  copyFileSync(join(CATALOGUES, 'fr.po'), join(catalogues, 'fr.po'));
  const messages = await allMessages();
  const translations = new Map(
    messages.map(({ text, context }) => [catalogueKey(text, context), { msgstr: [lengthened(text)] }]),
  );
  writeFileSync(join(catalogues, `${PSEUDO}.po`), formatCatalogue(PSEUDO, messages, translations));
  await buildLanguages(join(folder, 'built'), catalogues);
  process.env.TOPBOARD_LANGUAGES = join(folder, 'built');
  return () => rmSync(folder, { recursive: true, force: true });
}

/** The words of two Latin letters or more. In the generated language, none of these came from a message. */
export function latinWordsIn(text: string) {
  return text.match(/[A-Za-z]{2,}/g) ?? [];
}
