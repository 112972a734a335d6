// A page by which to check that a printer keeps the true size.

import type { Language } from '../words/language.ts';
import { say } from '../words/message.ts';
import { type Box, inset, rows } from './box.ts';
import { INK, type PaperId, TEST_LINE_MM } from './paper.ts';
import { Sheets } from './sheets.ts';
import { PdfSurface } from './surfaces/pdf.ts';

const POINTS_A_MM = 72 / 25.4;
const PEN = { weight: 0.6, ink: INK.black };

export function printTestPage(paper: PaperId, language: Language): Promise<Uint8Array> {
  const title = say('Test page');
  const surface = new PdfSurface(language.text(title), language.code);
  const sheets = new Sheets(paper, language, surface);
  const page = sheets.page();
  sheets.frame(page, PEN);
  const [heading, task, ruler, card, edges] = rows(inset(page, 40), [50, 44, 60, 170, 44], 14);
  sheets.text(title, heading, { size: 26, face: 'title' });
  sheets.text(
    say(
      'This line should be {length} mm long, which is 3.94 inches. Measure it, and type its length into Topboard.',
      {
        length: TEST_LINE_MM,
      },
    ),
    task,
    { size: 12 },
  );
  drawRuler(sheets, ruler);
  // ISO/IEC 7810, since a hotel seldom has a ruler.
  const outline = { ...card, width: 85.6 * POINTS_A_MM, height: 53.98 * POINTS_A_MM };
  sheets.frame(outline, PEN);
  sheets.text(say('No ruler? At the true size, a bank card exactly covers this box.'), inset(outline, 24), {
    size: 12,
    align: 'centre',
  });
  sheets.text(say('All four sides of the frame round this page should be printed.'), edges, { size: 12 });
  return surface.finish();
}

function drawRuler(sheets: Sheets, { x, y }: Box): void {
  sheets.line(x, y, x + TEST_LINE_MM * POINTS_A_MM, y, PEN);
  for (let mm = 0; mm <= TEST_LINE_MM; mm += 10) {
    const at = x + mm * POINTS_A_MM;
    sheets.line(at, y, at, y + (mm % 50 ? 7 : 14), PEN);
    if (mm % 50 === 0)
      sheets.text(
        String(mm),
        { x: at - 20, y: y + 16, width: 40, height: 14 },
        { size: 10, align: 'centre' },
      );
  }
}
