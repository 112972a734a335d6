import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';

export type Face = 'regular' | 'bold' | 'title';

/** A stretch of text that one font can print. */
export interface Run {
  readonly font: string;
  readonly text: string;
}

export const FACE_FONTS: Readonly<Record<Face, string>> = {
  regular: 'NotoSans-Regular',
  bold: 'NotoSans-Bold',
  title: 'NotoSerif-Bold',
};

// In order of size, since each is read only when the one before it has failed.
const FALLBACK_FONTS = ['NotoSansThai-Regular', 'NotoSansJP-Regular', 'NotoSansSC-Regular'];

const STAND_IN = '?';

const loaded = new Map<string, { bytes: Buffer; font: Font }>();
const widths = new Map<string, number>();

function load(name: string): { bytes: Buffer; font: Font } {
  const known = loaded.get(name);
  if (known) return known;
  // The same path holds from `print/` and from the built `dist/`.
  const bytes = readFileSync(new URL(`../print/fonts/${name}.ttf`, import.meta.url));
  const font = create(bytes);
  if (!('hasGlyphForCodePoint' in font)) throw new Error(`${name} is a collection of fonts`);
  loaded.set(name, { bytes, font });
  return { bytes, font };
}

export function fontBytes(name: string): Buffer {
  return load(name).bytes;
}

/** At a size of one point. Measured word by word, as pdfkit sets it. */
export function widthOf({ font: name, text }: Run): number {
  const { font } = load(name);
  return text.split(/(?<= )/).reduce((total, word) => {
    const key = `${name} ${word}`;
    const width = widths.get(key) ?? font.layout(word).advanceWidth / font.unitsPerEm;
    widths.set(key, width);
    return total + width;
  }, 0);
}

function covers(name: string, character: string): boolean {
  return load(name).font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}

/** pdfkit has no fallback of its own. A character that no font has is added to `missing`. */
export function splitIntoRuns(text: string, face: Face, missing: Set<string>): Run[] {
  const main = FACE_FONTS[face];
  if (/^[ -~]*$/.test(text)) return [{ font: main, text }];
  const characters = [...text.normalize('NFC').replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')];
  const foreign = characters.filter((character) => !covers(main, character));
  // One font for the whole name if any will do, so that a Chinese name is not half Japanese.
  const forAll = FALLBACK_FONTS.find((name) => foreign.every((character) => covers(name, character)));
  const candidates = forAll ? [main, forAll] : [main, ...FALLBACK_FONTS];
  const runs: Run[] = [];
  for (const character of characters) {
    const font = candidates.find((name) => covers(name, character));
    if (!font) missing.add(character);
    const run = font ? { font, text: character } : { font: main, text: STAND_IN };
    const last = runs.at(-1);
    if (last?.font === run.font) runs[runs.length - 1] = { font: run.font, text: last.text + run.text };
    else runs.push(run);
  }
  return runs;
}

export function isPrintable(text: string): boolean {
  const missing = new Set<string>();
  splitIntoRuns(text, 'regular', missing);
  return missing.size === 0;
}
