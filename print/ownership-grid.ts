import { CENTRES, provinceAt } from '../diplomacy/map/provinces.ts';
import { STANDARD } from '../diplomacy/standard.ts';
import { powersOf, sideOf } from '../diplomacy/variant.ts';
import { joined, named, say, sayAs } from '../words/message.ts';
import { type Box, columns, equal, inset, laidOut, rows } from './box.ts';
import { joinDetails } from './masthead.ts';
import { INK } from './paper.ts';
import type { Sheets } from './sheets.ts';

/** A box for each centre and year, in which to write its owner's letter. Home centres come first, by power. */
export function drawOwnershipGrid(sheets: Sheets, page: Box, years: readonly number[]): void {
  const [box, key] = rows(page, ['rest', 16], 4);
  const byName = CENTRES.map(provinceAt).sort((a, b) =>
    sheets.language.compare(named(a.name), named(b.name)),
  );
  const centres = [...powersOf(STANDARD), null].flatMap((power) =>
    byName.filter(({ home }) => (home ?? null) === power),
  );
  const letters = STANDARD.sides.map(({ letter, name }) => joined(' = ', [letter, named(name)]));
  sheets.text(joinDetails(...letters), key, { size: 8.5, ink: INK.soft, align: 'centre' });
  const lines = [
    [say('Centre'), sayAs('the beginning of a game', 'Start'), ...years.map(String)],
    ...centres.map(({ name, home }) => [
      named(name),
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
