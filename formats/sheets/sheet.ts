import { accept, type Checked, problem, refuse } from '../../diplomacy/problem.ts';
import { allOf, type Message, say } from '../../words/message.ts';
import { decodeText } from '../text.ts';
import { roundIn } from './cells.ts';
import { parseDelimited } from './delimited.ts';
import { type Grid, SHEET_LIMITS, TOO_MANY_ROWS, tooBig } from './grid.ts';
import { guessLayout } from './layout.ts';
import type { Worksheet } from './workbook.ts';

const NOT_A_TABLE = say(
  'This file is not a table that Topboard can read. Save it as XLSX or CSV, or paste its rows.',
);

/** Reads CSV, TSV, pasted text or XLSX, whatever the file is called. */
export async function readGrid(bytes: Uint8Array): Promise<Checked<Grid>> {
  if (bytes.length > SHEET_LIMITS.megabytes * 2 ** 20)
    return tooBig(
      say('This file is too big: it is over {megabytes} MB.', { megabytes: SHEET_LIMITS.megabytes }),
    );
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (/^(\xd0\xcf|%PDF|\x89PNG|\xff\xd8|SQLite|\{\\rtf|<\?xml|<!doc|<html)/i.test(start))
    return refuse('not-a-sheet', 'file', NOT_A_TABLE);
  const grid = start.startsWith('PK\x03\x04') ? await readBestWorksheet(bytes) : readText(bytes);
  return grid.ok && grid.value.length === 0
    ? refuse('empty-sheet', 'file', say('There is nothing in this file. Save it again, or choose another.'))
    : grid;
}

function readText(bytes: Uint8Array): Checked<Grid> {
  return parseDelimited(decodeText(bytes).text);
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
