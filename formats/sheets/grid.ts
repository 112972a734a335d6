import {
  accept,
  type Checked,
  type Problem,
  problem,
  type Refusal,
  refuse,
} from '../../diplomacy/problem.ts';
import { type Message, say, sentences } from '../../words/message.ts';

/** Far above any real file: a world championship's results are 400 rows and 30 KB. */
export const SHEET_LIMITS = {
  megabytes: 5,
  unpackedMegabytes: 40,
  rows: 20_000,
  columns: 300,
  cellLength: 2000,
} as const;

export interface SheetRow {
  /** As a spreadsheet or an editor would show it. */
  readonly number: number;
  readonly cells: readonly string[];
  /** Its worksheet's name, where several are read as one table. */
  readonly tab?: string;
}

/** The rows that hold anything, with their cells tidied. */
export type Grid = readonly SheetRow[];

export function tooBig(cause: Message): Refusal {
  return refuse(
    'sheet-too-big',
    'file',
    sentences(cause, say('Save only the table that you need, and try again.')),
  );
}

export const TOO_MANY_ROWS = tooBig(
  say('This file is too big: it has over {rows} rows.', { rows: SHEET_LIMITS.rows }),
);

export function gridOf(rows: readonly SheetRow[]): Checked<Grid> {
  const filled = rows
    .map(({ number, cells }) => ({ number, cells: cells.map(tidyCell) }))
    .filter(({ cells }) => cells.some(Boolean));
  if (filled.length > SHEET_LIMITS.rows) return TOO_MANY_ROWS;
  if (filled.some(({ cells }) => cells.findLastIndex(Boolean) >= SHEET_LIMITS.columns))
    return tooBig(
      say('This file is too big: it has over {columns} columns.', { columns: SHEET_LIMITS.columns }),
    );
  return accept(
    filled.map(({ number, cells }) => ({ number, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1) })),
  );
}

export function tidyCell(cell: string): string {
  return cell
    .slice(0, SHEET_LIMITS.cellLength)
    .normalize('NFC')
    .replace(/[\u200b\u200e\u200f\ufeff\u00ad]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/^'(?=[=+\-@])/, '');
}

export function widthOf(grid: Grid): number {
  return grid.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
}

export function rowProblem(
  { number, tab }: Omit<SheetRow, 'cells'>,
  code: string,
  message: Message,
): Problem {
  return problem(
    code,
    'file',
    tab
      ? say('Row {row} of “{tab}”: {problem}', { row: number, tab, problem: message })
      : say('Row {row}: {problem}', { row: number, problem: message }),
  );
}

export function rowRefusal(row: Omit<SheetRow, 'cells'>, code: string, message: Message): Refusal {
  return { ok: false, problem: rowProblem(row, code, message) };
}
