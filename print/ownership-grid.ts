import { CENTRES, provinceAt } from '../diplomacy/map/provinces.ts';
import { STANDARD } from '../diplomacy/standard.ts';
import { sideOf } from '../diplomacy/variant.ts';
import { say } from '../words/message.ts';
import { type Box, columns, equal, inset, laidOut, rows } from './box.ts';
import { INK } from './paper.ts';
import type { Sheets } from './sheets.ts';

/** A box for each centre and year, in which to write its owner's letter. Home centres come first, by power. */
export function drawOwnershipGrid(sheets: Sheets, box: Box, years: readonly number[]): void {
  const centres = CENTRES.map(provinceAt).sort((a, b) => (a.home ?? 'z').localeCompare(b.home ?? 'z'));
  const lines = [
    [say('Centre'), say('Start'), ...years.map(String)],
    ...centres.map(({ name, home }) => [
      name,
      sideOf(STANDARD, home ?? '')?.letter ?? '–',
      ...years.map(() => ''),
    ]),
  ];
  for (const [index, [texts, line]] of laidOut(lines, rows(box, equal(lines.length))).entries()) {
    if (index === 0) sheets.fill(line, INK.tint);
    for (const [column, [text, cell]] of laidOut(
      texts,
      columns(line, [92, ...equal(years.length + 1)]),
    ).entries()) {
      sheets.frame(cell, { ink: INK.soft, weight: 0.4 });
      sheets.text(text, inset(cell, column === 0 ? 4 : 1, 1), {
        size: 9,
        face: index === 0 ? 'bold' : 'regular',
        align: column === 0 ? 'left' : 'centre',
      });
    }
    if (centres[index]?.home !== centres[index - 1]?.home)
      sheets.underline(line, { weight: 1.2, ink: INK.black });
  }
}
