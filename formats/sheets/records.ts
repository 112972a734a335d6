import { foldName } from '../../diplomacy/names.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { type Message, say } from '../../words/message.ts';
import { boardIn, parsePower, parseYear, roundIn } from './cells.ts';
import { type Layout, seatsPlayers } from './columns.ts';
import { type Grid, rowRefusal, type SheetRow } from './grid.ts';
import { ROLE_NAMES, type Role, yearIn } from './headings.ts';

const TOTAL = /^((grand |sub-?)?total[es]?|totaux|sum(me)?|gesamt|count)( players| entries)?[\s:=\d]*$/i;

/** A row of data, read through a layout. */
export interface SheetRecord {
  readonly row: SheetRow;
  /** The round that its tab names, or else the nearest title above it. */
  readonly section: number | null;
  cell(role: Role): string;
  /** Of a role that several columns may have. */
  cells(role: Role): string[];
  /** The same, blanks too, each with its heading. */
  headed(role: Role): { readonly heading: string; readonly cell: string }[];
  /** The cells under headings that are years. */
  readonly byYear: readonly { readonly year: number; readonly cell: string }[];
}

export function recordsOf(grid: Grid, layout: Layout, variant: Variant): Checked<SheetRecord[]> {
  const { start, roles } = layout;
  const header = grid[start - 1]?.cells ?? [];
  const years = roles
    .flatMap((role, column) =>
      role === 'year-count' ? [{ column, heading: yearIn(header[column] ?? '') }] : [],
    )
    .flatMap(({ column, heading }) => {
      // A column for 1900 holds the centres at the start.
      const year = heading === null ? 0 : parseYear(String(heading), variant);
      return year === null ? [] : [{ column, year }];
    });
  const fault = layoutFault(
    roles,
    years.map(({ year }) => year),
    grid[Math.max(start - 1, 0)]?.cells ?? [],
  );
  if (fault)
    return rowRefusal({ number: grid[Math.max(start - 1, 0)]?.number ?? 1 }, 'unclear-columns', fault);
  // Lists that were pasted together repeat their headings.
  const headings = foldName(header.join());
  const isHeader = ({ cells }: SheetRow): boolean => foldName(cells.join()) === headings;
  const records: SheetRecord[] = [];
  let section: number | null = null;
  let board = '';
  for (const [index, row] of grid.entries()) {
    const [lone = '', other] = row.cells.filter(Boolean);
    const titled: number | null = other === undefined && seatsPlayers(layout) ? roundIn(lone) : null;
    section = titled ?? section;
    const titledBoard =
      other === undefined && seatsPlayers(layout) && !roles.includes('board') ? boardIn(lone) : '';
    board = titledBoard || (titled === null ? board : '');
    const boardAbove = board;
    // A lone "R2B1" in the column of boards is that board's heading, and the rows below repeat it.
    const isTitle =
      (titled !== null || titledBoard !== '') &&
      row.cells[roles.indexOf('board')] !== lone &&
      row.cells[roles.indexOf('round')] !== lone;
    if (index < start || isTitle || isHeader(row) || isTotal(row)) continue;
    records.push({
      row,
      section: roundIn(row.tab ?? '') ?? section,
      cell: (role) => row.cells[roles.indexOf(role)] ?? (role === 'board' ? boardAbove : ''),
      cells: (role) => row.cells.filter((cell, column) => cell && roles[column] === role),
      headed: (role) =>
        roles.flatMap((own, column) =>
          own === role ? [{ heading: header[column] ?? '', cell: row.cells[column] ?? '' }] : [],
        ),
      byYear: years.map(({ column, year }) => ({ year, cell: row.cells[column] ?? '' })),
    });
  }
  return records.length > 0
    ? accept(records)
    : refuse('no-rows', 'file', say('This file has headings but no rows under them. Choose another.'));
}

/** A row that sums or counts the others: "Total", and otherwise only figures. */
function isTotal({ cells }: SheetRow): boolean {
  const words = cells.filter((cell) => /\p{L}/u.test(cell));
  return words.length === 1 && TOTAL.test(words[0] ?? '');
}

function layoutFault(
  roles: readonly Role[],
  years: readonly number[],
  firstRow: readonly string[],
): Message | null {
  const twice = roles.find(
    (role, column) =>
      !['ignored', 'year-count', 'preferences', 'plans', 'answer'].includes(role) &&
      roles.indexOf(role) < column,
  );
  if (twice)
    return say('Two columns could be “{heading}”. Rename or ignore one of them.', {
      heading: ROLE_NAMES[twice],
    });
  if (
    firstRow.filter((cell) => cell.length > 2 && parsePower(cell, STANDARD)).length >=
      STANDARD.sides.length &&
    !roles.includes('power')
  )
    return say(
      'The powers are used as headings here. Give each seat a row of its own, with columns for the power and the player.',
    );
  if (!roles.some((role) => role.endsWith('name')))
    return say('No column has the players’ names. Give one the heading “Name”.');
  if (years.includes(0)) return say('A column of one year’s centres needs that year as its heading. Add it.');
  if (new Set(years).size < years.length)
    return say('Two columns have the same year as their heading. Correct one of them.');
  const hasCounts = roles.includes('centres') || years.length > 0;
  return hasCounts && !roles.includes('power')
    ? say('There are centre counts, but no column of powers. Give one the heading “Power”.')
    : null;
}
