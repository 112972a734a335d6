// Reading one cell as people type it.

import { foldName } from '../../diplomacy/names.ts';
import type { Power, Variant } from '../../diplomacy/variant.ts';

export const EMAIL = /[<([]?(?:mailto:)?([^\s<>()[\],;:@]{1,80}@[^\s<>()[\],;@]{1,200})[>)\]]?/;

const OTHER_NAMES: Readonly<Record<Power, readonly string[]>> = {
  austria: [
    'austria hungary',
    'a h',
    'ah',
    'autriche',
    'autriche hongrie',
    'osterreich',
    'osterreich ungarn',
    'austria ungheria',
    'austria hungria',
  ],
  england: ['britain', 'great britain', 'uk', 'angleterre', 'inghilterra', 'inglaterra'],
  france: ['frankreich', 'francia'],
  germany: ['allemagne', 'deutschland', 'germania', 'alemania'],
  italy: ['italie', 'italien', 'italia'],
  russia: ['russie', 'russland', 'rusia'],
  turkey: ['ottoman empire', 'turquie', 'turkei', 'turchia', 'turquia', 'turkiye'],
};

/** By letter, name, start of a name or translation. Null if it could be none, or more than one. */
export function parsePower(cell: string, variant: Variant): Power | null {
  const text = foldName(cell.replace('/', ' '));
  if (!text) return null;
  const translations = (power: Power): readonly string[] => OTHER_NAMES[power] ?? [];
  const tests: ((side: Variant['sides'][number]) => boolean)[] = [
    ({ id, name, letter }) =>
      [foldName(id), foldName(name), foldName(letter), ...translations(id)].includes(text),
    ({ name }) => foldName(name).startsWith(text),
    ({ id }) => text.length >= 3 && translations(id).some((name) => name.startsWith(text)),
  ];
  const matches = tests.map((test) => variant.sides.filter(test)).find((sides) => sides.length > 0) ?? [];
  return matches.length === 1 ? (matches[0]?.id ?? null) : null;
}

/** Null for a blank or a dash, and NaN for anything else that is not a whole number. */
export function parseWhole(cell: string): number | null {
  const text = cell.normalize('NFKC');
  if (/^[-–—]?$/.test(text)) return null;
  const value = /^\+?\d+([.,]\d{1,2}|(\.\d+)?e[-+]?\d+)?$/i.test(text)
    ? Number(text.replace(',', '.'))
    : Number.NaN;
  return Number.isInteger(value) ? value : Number.NaN;
}

/** "2", "R2", "Round 2", "2nd", "Tisch 2". */
export function parseNumbered(cell: string): number | null {
  const words =
    /^(?:(?:r|rd|rnd|round|ronde|runde|tour|manche|turno|ronda|b|bd|board|t|table|game|tisch|brett|tavolo|mesa|partie)\.? ?)?#?(\d.*?)(?:st|nd|rd|th|\.)?$/i;
  return parseWhole(words.exec(cell.normalize('NFKC'))?.[1] ?? '');
}

/** The round that a title, a tab or a board's name holds: "Open, round 2", "R2B1", "2-1". */
export function roundIn(text: string): number | null {
  const [, named, leading] =
    /(?<!\p{L})(?:r|rd|rnd|round|ronde|runde|tour|manche|turno|ronda)\.? ?#?(\d{1,3})(?!\d)|^(\d{1,2})[-./]\d{1,2}$/iu.exec(
      text,
    ) ?? [];
  return Number(named ?? leading) || null;
}

export function isYes(cell: string): boolean {
  return /^(y|yes|x|1|true|paid|oui|ja|si|✓|✔)$/.test(foldName(cell));
}
