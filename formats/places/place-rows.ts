// Pasted text as lines with a place and a name, whether it was typed or copied from a table.
import { parse } from 'csv-parse/sync';
import { foldName } from '../../diplomacy/names.ts';
import { mostly } from '../sheets/cells.ts';
import { tidyCell } from '../sheets/grid.ts';
import { leadingPlace, type PlaceLine, readTypedLine } from './place-line.ts';

export interface PlaceRow extends PlaceLine {
  /** From 1, as an editor would count. */
  readonly line: number;
  readonly text: string;
  /** A title stands above the heading. An unranked player has a dash or the like for a place. */
  readonly kind: 'entry' | 'heading' | 'nameless-heading' | 'title' | 'unranked';
  /** Its table has a column of places, and this row's cell there is empty. */
  readonly hasBlankPlace: boolean;
}

interface Columns {
  /** -1 if there is none. */
  readonly place: number;
  /** One for a whole name, or the given name's and then the surname's. */
  readonly names: readonly number[];
}

const PLACE_HEADING =
  /^(final |overall )?(place|placing|rank|ranking|pos|position|finish|standing|rang|classement|clt|platz|pl|rk)$/;
const NUMBER_HEADING = /^(#|no|n°|nr|)$/;
const NAME_HEADING =
  /^((full |players? )?names?|players?|participants?|nom( complet| du joueur)?|joueurs?|spieler|nome|nombre)$/;
const GIVEN_HEADING = /^(first ?name|given name|forename|first|prenom|vorname)$/;
const SURNAME_HEADING = /^(last ?name|surname|family name|last|nom de famille|nachname)$/;
const OTHER_HEADING = /^(scores?|totals?|points?|pts|country|club|pays)$/;
const NO_PLACE = /^([-–—]+|n\/?[acr]|dn[fs]|dq|dsq|wd|unranked|non classée?)$/i;

export function placeRows(lines: readonly string[]): PlaceRow[] {
  const separator = separatorOf(lines);
  const rows = lines
    .map((text, index) => ({ line: index + 1, text: tidyCell(text), cells: cellsOf(text, separator) }))
    .filter(({ cells }) => cells.some(Boolean));
  // A title may start with a number, such as a date, but a heading never comes after the winner.
  const headingAt = rows.findIndex(
    ({ cells }) =>
      isHeading(cells) || (cells.length > 1 ? hasPlace(cells) : leadingPlace(cells[0] ?? '').place === 1),
  );
  const heading = isHeading(rows[headingAt]?.cells ?? []) ? rows[headingAt] : undefined;
  // Columns that are lined up with spaces have no empty cells, so they cannot be counted.
  const columns = heading && separator ? columnsUnder(heading.cells) : null;
  return rows.map(({ line, text, cells }, index) => {
    const { isUnranked, ...read } =
      columns && cells.length > 1 ? readUnder(columns, cells) : readCells(cells);
    const row = { ...read, line, text };
    if (heading && index < headingAt) return { ...row, kind: 'title' };
    if (isHeading(cells)) return { ...row, kind: separator && !columns ? 'nameless-heading' : 'heading' };
    return { ...row, kind: isUnranked ? 'unranked' : 'entry' };
  });
}

/** A comma may turn a name round or be a decimal one, so it separates only after a place or in a heading. */
function separatorOf(lines: readonly string[]): string | null {
  const headed = ['\t', ';', '|', ','].find((mark) => lines.some((line) => isTableHeading(line, mark)));
  if (headed) return headed;
  if (lines.some((line) => /\S *\t+ *\S/.test(line))) return '\t';
  const startsWithPlace = (line: string): boolean =>
    line.includes(',') && isPlaceCell(cellsOf(line, ',').find(Boolean) ?? '');
  return (
    [';', '|'].find((mark) => mostly(lines, (line) => line.includes(mark))) ??
    (mostly(lines, startsWithPlace) ? ',' : null)
  );
}

function isTableHeading(line: string, separator: string): boolean {
  const cells = line.includes(separator) ? cellsOf(line, separator).filter(Boolean) : [];
  return cells.length > 1 && isHeading(cells);
}

function cellsOf(line: string, delimiter: string | null): string[] {
  if (!delimiter)
    return line
      .trim()
      .replace(/^"([^"]*)"$/, '$1')
      .split(/\s{3,}/)
      .map(tidyCell);
  const quote = line.split('"').length % 2 === 1;
  try {
    const [cells = []]: string[][] = parse(line, {
      delimiter,
      quote,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
    });
    return cells.map(tidyCell);
  } catch {
    // The quotation marks are then part of a name.
    return line.split(delimiter).map(tidyCell);
  }
}

function headingWord(cell: string): string {
  return foldName(cell.replace(/[*:_]/g, ' '));
}

function isHeading(cells: readonly string[]): boolean {
  const filled = cells.filter(Boolean).map(headingWord);
  const isKnown = (word: string): boolean =>
    [PLACE_HEADING, NUMBER_HEADING, NAME_HEADING, GIVEN_HEADING, SURNAME_HEADING, OTHER_HEADING].some(
      (heading) => heading.test(word),
    );
  if (hasPlace(cells)) return false;
  if (filled.length > 1)
    return filled.some((word) => NAME_HEADING.test(word)) || filled.filter(isKnown).length > 1;
  const [text = ''] = filled;
  return text !== '' && (NAME_HEADING.test(text) || text.split(' ').every(isKnown));
}

function hasPlace(cells: readonly string[]): boolean {
  return leadingPlace(cells.find(Boolean) ?? '').place !== null;
}

function isPlaceCell(cell: string): boolean {
  const { place, rest } = leadingPlace(cell);
  return place !== null && rest === '';
}

/** Null if no column is plainly the names'. */
function columnsUnder(heading: readonly string[]): Columns | null {
  const find = (pattern: RegExp): number => heading.findIndex((cell) => pattern.test(headingWord(cell)));
  const [whole, given, surname] = [find(NAME_HEADING), find(GIVEN_HEADING), find(SURNAME_HEADING)];
  const parts = given >= 0 ? [given, surname >= 0 ? surname : whole] : [whole, surname];
  const names = parts.filter((column) => column >= 0);
  if (names.length === 0) return null;
  // With no heading of its own, the places' column is taken to be the one just before the names.
  const before = Math.min(...names) - 1;
  const unheaded = NUMBER_HEADING.test(headingWord(heading[before] ?? '')) ? before : -1;
  return { place: find(PLACE_HEADING) >= 0 ? find(PLACE_HEADING) : unheaded, names };
}

type Read = PlaceLine & Pick<PlaceRow, 'hasBlankPlace'> & { readonly isUnranked: boolean };

function readUnder({ place, names }: Columns, cells: readonly string[]): Read {
  const cell = cells[place] ?? '';
  const name = names
    .map((column) => cells[column] ?? '')
    .join(' ')
    .replaceAll('**', '')
    .trim();
  const others = cells.filter((other, column) => other && column !== place && !names.includes(column));
  if (place < 0 && cells.slice(0, Math.min(...names)).some(isPlaceCell) && names.length === 1)
    return readCells(cells);
  return {
    ...(isPlaceCell(cell) ? leadingPlace(cell) : { place: null, isJoint: false }),
    // A place that cannot be read leaves the line without a name, so that it is refused.
    name: cell === '' || isPlaceCell(cell) || NO_PLACE.test(cell) ? name : '',
    rest: others.join(' · '),
    hasBlankPlace: place >= 0 && cell === '',
    isUnranked: NO_PLACE.test(cell),
  };
}

/** With no heading, the place comes first, and the name is the first cell with a letter. */
function readCells(cells: readonly string[]): Read {
  const [first = '', ...later] = cells.filter(Boolean);
  const isUnranked = later.length > 0 && NO_PLACE.test(first);
  if (later.length > 0 && (isPlaceCell(first) || isUnranked)) {
    const nameAt = later.findIndex((cell) => /\p{L}/u.test(cell) && !isPlaceCell(cell));
    const rest = later.filter((_, index) => index !== nameAt).join(' · ');
    return { ...leadingPlace(first), name: later[nameAt] ?? '', rest, hasBlankPlace: false, isUnranked };
  }
  const typed = readTypedLine(first);
  const rest = [typed.rest, ...later].filter(Boolean).join(' · ');
  return { ...typed, rest, hasBlankPlace: cells[0] === '', isUnranked };
}
