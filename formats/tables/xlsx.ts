import writeExcelFile from 'write-excel-file/node';
import type { PlainRows } from './cells.ts';

const WIDEST_COLUMN = 40;

/** Text is stored as text, so no name can become a formula or a date. */
export function formatXlsx([headings = [], ...rows]: PlainRows): Promise<Uint8Array> {
  const widest = (column: number): number =>
    [headings, ...rows].reduce((most, row) => Math.max(most, String(row[column] ?? '').length), 0);
  const bold = headings.map((heading) => ({ value: String(heading), fontWeight: 'bold' as const }));
  return writeExcelFile([bold, ...rows], {
    columns: headings.map((_, column) => ({ width: Math.min(widest(column) + 2, WIDEST_COLUMN) })),
    stickyRowsCount: 1,
  }).toBuffer();
}
