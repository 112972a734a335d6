import type { Words } from '../words/message.ts';
import { type Box, columns, inset, type Length, laidOut, paged } from './box.ts';
import type { Snapshot } from './document.ts';
import { type Heading, joinDetails, MASTHEAD_HEIGHT, masthead, pageLabel } from './masthead.ts';
import { INK } from './paper.ts';
import type { Sheets, TextStyle } from './sheets.ts';

export interface Column {
  readonly heading: Words;
  readonly width: Length;
  readonly style?: Partial<TextStyle>;
}

/** Text, or something to draw in the cell. */
export type Cell = Words | ((box: Box) => void);

export interface Table {
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Cell[])[];
  readonly rowHeight: number;
  readonly size: number;
}

export const HEADER_HEIGHT = 18;
const NOTE_HEIGHT = 34;
const PADDING = 4;
const HEADING: TextStyle = { size: 8.5, face: 'bold', ink: INK.soft };

export function tableHeight(table: Table): number {
  return HEADER_HEIGHT + table.rows.length * table.rowHeight;
}

export function drawTable(sheets: Sheets, box: Box, table: Table): void {
  // A column grows to fit its heading, which may be longer in another language.
  const widths = table.columns.map(({ heading, width }) =>
    width === 'rest' ? width : Math.max(width, sheets.textWidth(heading, HEADING) + 2 * PADDING),
  );
  const header = { ...box, height: HEADER_HEIGHT };
  for (const [{ heading, style }, cell] of laidOut(table.columns, columns(header, widths))) {
    sheets.text(heading, inset(cell, PADDING, 0), { ...HEADING, align: style?.align });
  }
  sheets.underline(header, { weight: 0.8, ink: INK.black });
  for (const [index, cells] of table.rows.entries()) {
    const row = { ...box, y: box.y + HEADER_HEIGHT + index * table.rowHeight, height: table.rowHeight };
    sheets.underline(row, { weight: 0.3 });
    for (const [place, [cell, room]] of laidOut(cells, columns(row, widths)).entries()) {
      if (typeof cell === 'function') cell(room);
      else sheets.text(cell, inset(room, PADDING, 1), { size: table.size, ...table.columns[place]?.style });
    }
  }
}

export function rowsPerPage(sheets: Sheets, rowHeight: number, note: Words = ''): number {
  return Math.floor(
    (sheets.pageHeight - MASTHEAD_HEIGHT - HEADER_HEIGHT - (note ? NOTE_HEIGHT : 0)) / rowHeight,
  );
}

/** Runs a table over as many pages as it needs, each with its header, and returns the room left on the last. */
export function drawLongTable(
  sheets: Sheets,
  snapshot: Snapshot,
  heading: Heading,
  table: Table,
  note: Words = '',
): Box {
  const pages = paged(table.rows, rowsPerPage(sheets, table.rowHeight, note));
  let left: Box = { x: 0, y: 0, width: 0, height: 0 };
  for (const [index, rows] of pages.entries()) {
    const aside = joinDetails(heading.aside ?? '', pageLabel(index, pages.length));
    const body = masthead(sheets, sheets.page(), snapshot, { ...heading, aside });
    drawTable(sheets, body, { ...table, rows });
    const end = body.y + tableHeight({ ...table, rows });
    sheets.text(note, { ...body, y: end + 4, height: NOTE_HEIGHT - 4 }, { size: 8, ink: INK.soft });
    const y = end + (note ? NOTE_HEIGHT : 0);
    left = { ...body, y, height: body.y + body.height - y };
  }
  return left;
}

type RuledRow = (row: Box, texts: readonly Words[], size: number, face: 'regular' | 'bold') => void;

/** For a table that is filled in by hand, where each cell has its own frame. */
export function ruledRows(sheets: Sheets, widths: readonly Length[]): RuledRow {
  return (row, texts, size, face) => {
    for (const [text, cell] of laidOut(texts, columns(row, widths))) {
      sheets.frame(cell, { ink: INK.soft });
      sheets.text(text, inset(cell, 2), { size, face, align: 'centre' });
    }
  };
}
