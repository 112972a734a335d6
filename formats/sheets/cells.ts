// Reading one cell as people type it.

import { foldName } from '../../diplomacy/names.ts';
import type { Power, Side, Variant } from '../../diplomacy/variant.ts';
import { tidyText } from '../../tournament/validity/faults.ts';

export const EMAIL = /[<([]?(?:mailto:)?([^\s<>()[\],;:@]{1,80}@[^\s<>()[\],;@]{1,200})[>)\]]?/;

const LIST_MARK = /^(> ?)*(#?\d{1,4}[.):] ?|(#|no\.? ?|n° ?)?\d{1,4} ([-–] )?|\(\d{1,4}\) ?|[-*•·] )?/i;
const PAID_NOTE =
  /(?: [-–:] ?| ?[([]| (?=yes$|no$|paid))([Yy]es|[Nn]o|(?:[Uu]n|[Nn]ot )?[Pp]aid(?: [£€$]?\d+€?)?|[Pp]ayé)[)\]]?$/;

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
  england: [
    'britain',
    'great britain',
    'united kingdom',
    'uk',
    'grande bretagne',
    'royaume uni',
    'grossbritannien',
    'angleterre',
    'inghilterra',
    'inglaterra',
  ],
  france: ['frankreich', 'francia'],
  germany: ['allemagne', 'deutschland', 'germania', 'alemania'],
  italy: ['italie', 'italien', 'italia'],
  russia: ['russie', 'russland', 'rusia'],
  turkey: ['ottoman empire', 'turquie', 'turkei', 'turchia', 'turquia', 'turkiye'],
};

/** Every word for the power that is written out in full, without case or accents. */
export function fullNamesOf({ id, name }: Side): string[] {
  return [foldName(name), ...(OTHER_NAMES[id] ?? []).filter((other) => other.length > 3)];
}

/** By letter, name, start of a name, translation or the World Diplomacy Database's code (`0AU`). Null if it could be none, or more than one. */
export function parsePower(cell: string, variant: Variant): Power | null {
  const text = foldName(cell.replace('/', ' ').replace(/^0(?=[a-z]{2}$)/i, ''));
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

/** As `parseWhole`, but "03", "3" and "Fall 1903" are all 1903. Programs write 0 or 1900 for no year. */
export function parseYear(cell: string, { firstYear }: Variant): number | null {
  if (/^(n\/?a|no|survived?|alive)$/i.test(cell)) return null;
  const season = /^((fall|autumn|spring|winter|automne|hiver|printemps|[sfwa])\.? ?)?['’]?/i;
  const year = parseWhole(
    cell.replace(/ \(?(fall|autumn|spring|winter)\)?$/i, '').replace(season, '') || cell,
  );
  const century = firstYear - (firstYear % 100);
  if (!year || (year === century && year < firstYear)) return Number.isNaN(year) ? year : null;
  return year < 100 ? century + year : year;
}

/** With a point or a comma. Null for a blank or a dash, and NaN for anything else that is no number. */
export function parseDecimal(cell: string): number | null {
  const text = cell
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/ ?(%|pts?\.?|points?)$/i, '');
  if (/^[-–—]?$/.test(text)) return null;
  return /^[-+]?\d*[.,]?\d+(e[-+]?\d+)?$/i.test(text) ? Number(text.replace(',', '.')) : Number.NaN;
}

/** Whether more than half of the cells that hold anything pass the test. */
export function mostly(cells: readonly string[], test: (cell: string) => boolean): boolean {
  const filled = cells.filter(Boolean);
  return filled.filter(test).length > filled.length / 2;
}

/** The board that a title names: "Board 3", "Game No. 312", "R2B1". Empty if it names none. */
export function boardIn(text: string): string {
  const [, numbered, coded] =
    /(?<!\p{L})(?:board|table|game|partie|tisch|brett) ?(?:#|no\.? ?|n° ?)?(\d+(?:-\d+)?|[A-Z])(?![\p{L}\d])|\b(R\d+[BG]\w+)/iu.exec(
      text,
    ) ?? [];
  return numbered ?? coded ?? '';
}

/** A name without the address, list number, tick and note of payment that may be typed around it. */
export function nameWithin(cell: string): { name: string; note: string } {
  const noted = cell
    .replace(EMAIL, '')
    .replace(LIST_MARK, '')
    .replace(/ ?[✓✔✅☑]\ufe0f?$/u, '')
    .trim();
  const name = tidyText(noted.replace(PAID_NOTE, '')).replace(/^[ ,;]+|[ ,;:–-]+$/g, '');
  return { name, note: PAID_NOTE.exec(noted)?.[1] ?? '' };
}
