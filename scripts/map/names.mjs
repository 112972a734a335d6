import { fileURLToPath } from 'node:url';
import { openSync } from 'fontkit';

export const FULL_SIZE = 14;
export const LINE_HEIGHT = 15;

const FONT = openSync(fileURLToPath(new URL('../../print/fonts/NotoSans-Regular.ttf', import.meta.url)));

const HYPHENATED = {
  Constantinople: ['Constan-', 'tinople'],
  Edinburgh: ['Edin-', 'burgh'],
  Liverpool: ['Liver-', 'pool'],
  Yorkshire: ['York-', 'shire'],
};

const WIDTHS = new Map();

export function widthOf(text, size) {
  if (!WIDTHS.has(text)) WIDTHS.set(text, FONT.layout(text).advanceWidth / FONT.unitsPerEm);
  return WIDTHS.get(text) * size;
}

/** The ways to set a name on one line or two. */
export function wrappingsOf(name) {
  const words = name.split(' ');
  const breaks = words.slice(1).map((_, index) => [words.slice(0, index + 1), words.slice(index + 1)]);
  const wrapped = breaks.map((lines) => lines.map((line) => line.join(' ')));
  return [[name], ...wrapped, ...(HYPHENATED[name] ? [HYPHENATED[name]] : [])];
}
