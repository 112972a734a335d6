import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { type Grid, gridOf, SHEET_LIMITS, tooBig } from './grid.ts';

/** The reader fills every cell up to the farthest one named, so one stray cell could cost gigabytes. */
const MOST_CELLS = 3_000_000;

export interface Worksheet {
  readonly name: string;
  readonly grid: Grid;
}

export async function parseWorkbook(bytes: Uint8Array): Promise<Checked<Worksheet[]>> {
  try {
    const parts = unpack(bytes);
    if (!parts)
      return tooBig(
        say('This file is too big: it is over {megabytes} MB once unpacked.', {
          megabytes: SHEET_LIMITS.unpackedMegabytes,
        }),
      );
    if (Object.values(parts).reduce((cells, part) => cells + cellsSpanned(part), 0) > MOST_CELLS)
      return tooBig(say('This file is too big: it has cells far beyond its table.'));
    // Packed again, so that the reader sees only what has been measured.
    const sheets = await readWorkbook(Buffer.from(zipSync(parts, { level: 0 })));
    const worksheets: Worksheet[] = [];
    for (const { sheet, data } of sheets) {
      const grid = gridOf(data.map((cells, index) => ({ number: index + 1, cells: cells.map(cellText) })));
      if (!grid.ok) return grid;
      worksheets.push({ name: sheet, grid: grid.value });
    }
    return accept(worksheets);
  } catch {
    return refuse(
      'bad-workbook',
      'file',
      say('This is not an Excel workbook, or it is damaged. Save it again as XLSX or CSV.'),
    );
  }
}

/** Null if it is too big. Each part is unpacked into a buffer of its stated size, so lying gains nothing. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> | null {
  let room = SHEET_LIMITS.unpackedMegabytes * 2 ** 20;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      room -= originalSize;
      return room >= 0;
    },
  });
  if (room < 0) return null;
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, withoutEmptyCells(part)]));
}

/** A cell that is only formatted may lie a million rows below the table. */
function withoutEmptyCells(part: Uint8Array): Uint8Array {
  const isPlaced = (tag: string): boolean => /\sr\s*=/.test(tag);
  const xml = strFromU8(part, true)
    .replace(/<(?:\w+:)?c\s[^<>]*(?:\/>|><\/(?:\w+:)?c>)/g, (cell) => (isPlaced(cell) ? '' : cell))
    .replace(/<(?:\w+:)?row\s[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, (row) => (isPlaced(row) ? '' : row))
    .replace(/<(?:\w+:)?dimension\s[^<>]*\/>/, '');
  return strToU8(xml, true);
}

function cellsSpanned(part: Uint8Array): number {
  let rows = 0;
  let columns = 1;
  for (const [, letters = '', digits] of new TextDecoder()
    .decode(part)
    .matchAll(/\sr\s{0,9}=\s{0,9}["']([A-Za-z]{0,9})(\d{1,15})["']/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((column, letter) => column * 26 + Number.parseInt(letter, 36) - 9, 0),
    );
  }
  return rows * columns;
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
}
