import { type Box, grid, inset } from './box.ts';
import { MARGIN } from './paper.ts';
import type { Sheets } from './sheets.ts';

export interface Layout {
  readonly across: number;
  readonly down: number;
  readonly page: 'portrait' | 'landscape';
}

/** A third of an inch: inside a printer's reach at the paper's edge, and forgiving at a cut. */
export const CUT_MARGIN = 24;
const MARK_LENGTH = 14;

/**
 * Which piece goes where. Each place on the sheet takes a run of pieces down through the stack, so that
 * the piles, cut and laid one under another in reading order, are in order.
 */
export function imposed<T>(pieces: readonly T[], perSheet: number): (T | undefined)[][] {
  const sheetCount = Math.ceil(pieces.length / perSheet);
  return Array.from({ length: sheetCount }, (_, sheet) =>
    Array.from({ length: perSheet }, (_, place) => pieces[place * sheetCount + sheet]),
  );
}

export function drawCutSheets<T>(
  sheets: Sheets,
  layout: Layout,
  pieces: readonly T[],
  draw: (piece: T, box: Box) => void,
): void {
  const perSheet = layout.across * layout.down;
  for (const onSheet of imposed(pieces, perSheet)) {
    const page = sheets.wholePage(layout.page);
    sheets.stamp(['cut marks', layout.across, layout.down], page, (box) => drawCutMarks(sheets, box, layout));
    for (const [place, box] of grid(page, layout.across, layout.down).entries()) {
      const piece = onSheet[place];
      if (piece !== undefined) draw(piece, inset(box, perSheet === 1 ? MARGIN : CUT_MARGIN));
    }
  }
}

function drawCutMarks(sheets: Sheets, { width, height }: Box, { across, down }: Layout): void {
  const cuts = (length: number, parts: number): number[] =>
    Array.from({ length: parts - 1 }, (_, cut) => (length * (cut + 1)) / parts);
  const markStarts = (length: number, parts: number): number[] => [
    CUT_MARGIN,
    ...cuts(length, parts).map((cut) => cut - MARK_LENGTH / 2),
    length - CUT_MARGIN - MARK_LENGTH,
  ];
  for (const x of cuts(width, across)) {
    for (const y of markStarts(height, down)) sheets.line(x, y, x, y + MARK_LENGTH);
  }
  for (const y of cuts(height, down)) {
    for (const x of markStarts(width, across)) sheets.line(x, y, x + MARK_LENGTH, y);
  }
}
