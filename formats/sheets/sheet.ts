import {
  type Accepted,
  accept,
  type Checked,
  type Problem,
  problem,
  refuse,
} from '../../diplomacy/problem.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { allOf, type Message, say } from '../../words/message.ts';
import { roundIn } from './cells.ts';
import { linesOf, parseDelimited } from './delimited.ts';
import { type Grid, rowProblem, SHEET_LIMITS, TOO_MANY_ROWS, tooBig } from './grid.ts';
import { guessLayout } from './layout.ts';
import { readReport } from './report.ts';
import { untangleNames } from './typed-names.ts';
import type { Worksheet } from './workbook.ts';

const IS_JSON = say(
  'This is a JSON file, not a sheet. Open a whole event from the list of tournaments, or give a saved game on its board’s Game tab.',
);
const NOT_A_TABLE = say(
  'This file is not a table that Topboard can read. Save it as XLSX or CSV, or paste its rows.',
);

export interface Table {
  readonly grid: Grid;
  /** Null for Unicode, a workbook or pasted text. */
  readonly encoding: string | null;
  /** Its columns are of our making, from lines of text. */
  readonly isReport: boolean;
}

/** Reads pasted text, or CSV, TSV, plain text or XLSX whatever the file is called. */
export async function readTable(
  given: Uint8Array | string,
  variant: Variant,
  chosen: string | null,
): Promise<Checked<Table>> {
  if (given.length > SHEET_LIMITS.megabytes * 2 ** 20)
    return tooBig(
      say('This file is too big: it is over {megabytes} MB.', { megabytes: SHEET_LIMITS.megabytes }),
    );
  if (typeof given === 'string') return readText(given, variant, null);
  const start = String.fromCharCode(...given.subarray(0, 8));
  if (/^(\xd0\xcf|%PDF|\x89PNG|\xff\xd8|SQLite|\{\\rtf)/i.test(start))
    return refuse('not-a-sheet', 'file', NOT_A_TABLE);
  if (!start.startsWith('PK\x03\x04')) {
    const { text, encoding } = (await import('../text.ts')).decodeFile(given, chosen);
    return readText(text, variant, encoding);
  }
  const grid = await readBestWorksheet(given);
  if (!grid.ok) return grid;
  const lines: string[] = Array(grid.value.at(-1)?.number ?? 0).fill('');
  for (const { number, cells } of grid.value) lines[number - 1] = cells.join('\t');
  return tableOf(grid, lines, variant, null);
}

function readText(text: string, variant: Variant, encoding: string | null): Checked<Table> {
  if (/^\s*(\{\s*"|\[\s*\{)/.test(text)) return refuse('not-a-sheet', 'file', IS_JSON);
  if (/^\s*<(\?xml|!doc|html)|\0/i.test(text)) return refuse('not-a-sheet', 'file', NOT_A_TABLE);
  const lines = linesOf(text);
  const grid = parseDelimited(lines);
  return grid.ok ? tableOf(grid, lines, variant, encoding) : grid;
}

function tableOf(
  grid: Accepted<Grid>,
  lines: readonly string[],
  variant: Variant,
  encoding: string | null,
): Checked<Table> {
  if (grid.value.length === 0)
    return refuse(
      'empty-sheet',
      'file',
      say('There is nothing in this file. Save it again, or choose another.'),
    );
  const { hasHeader, layout } = guessLayout(grid.value);
  // A list is typed the same with the one word "Name" above it.
  const isBare =
    !hasHeader || (layout.start === 1 && grid.value[0]?.cells.length === 1 && grid.value.length > 1);
  const report = isBare ? readReport(lines, variant) : null;
  const read = report ?? (isBare ? untangleNames(grid.value, lines, hasHeader) : accept(grid.value));
  const warnings = [...grid.warnings, ...damageWarnings(grid.value), ...read.warnings];
  return accept({ grid: read.value, encoding, isReport: report !== null }, warnings);
}

/** Letters that were lost, or misread and saved again, before the file came here. */
function damageWarnings(grid: Grid): Problem[] {
  return grid.flatMap((row) => {
    const cell = row.cells.find(
      (text) => /\ufffd|Ã[\u00a1-\u00bf]|\p{L}\?\p{Ll}/u.test(text) && !text.includes('/'),
    );
    const message = say('“{cell}” has damaged letters. Correct them, or save the original again as XLSX.', {
      cell: cell ?? '',
    });
    return cell ? [rowProblem(row, 'damaged-letters', message)] : [];
  });
}

async function readBestWorksheet(bytes: Uint8Array): Promise<Checked<Grid>> {
  const workbook = await (await import('./workbook.ts')).parseWorkbook(bytes);
  if (!workbook.ok) return workbook;
  const filled = workbook.value.filter(({ grid }) => grid.length > 0);
  const rounds = tabsOfRounds(filled);
  if (rounds) return rounds;
  const chosen = filled.find(({ grid }) => guessLayout(grid).hasHeader) ?? filled[0];
  const others = problem('other-sheets', 'file', onlyRead([chosen?.name ?? '']));
  return accept(chosen?.grid ?? [], filled.length > 1 ? [others] : []);
}

/** Tabs that are named for rounds and have the same headings are one table. */
function tabsOfRounds(sheets: readonly Worksheet[]): Checked<Grid> | null {
  const tabs = sheets
    .filter(({ name }) => roundIn(name) !== null)
    .map(({ name, grid }) => ({ name, grid, ...guessLayout(grid).layout }))
    .filter(({ roles }) => roles.includes('power'));
  const headings = tabs.map(({ grid, start }) => grid[start - 1]?.cells.join());
  if (tabs.length === 0 || new Set(headings).size > 1) return null;
  const rows = tabs.flatMap(({ name, grid, start }, index) =>
    grid.slice(index === 0 ? 0 : start).map((row) => ({ ...row, tab: name })),
  );
  if (rows.length > SHEET_LIMITS.rows) return TOO_MANY_ROWS;
  const read = problem('other-sheets', 'file', onlyRead(tabs.map(({ name }) => name)));
  return accept(rows, tabs.length < sheets.length ? [read] : []);
}

function onlyRead(tabs: readonly string[]): Message {
  return say(
    '{tabs_count, plural, one {Only the sheet {tabs} was read.} other {Only the sheets {tabs} were read.}} To import another, paste its rows.',
    { tabs: allOf(tabs.map((name) => say('“{name}”', { name }))) },
  );
}
