import { STANDARD } from '../diplomacy/standard.ts';
import type { Power } from '../diplomacy/variant.ts';
import { sideOf } from '../diplomacy/variant.ts';
import type { OwnersByYear } from '../tournament/board.ts';
import { centresByHome } from '../tournament/ownership/owners.ts';
import { joined, named, say, sayAs } from '../words/message.ts';
import { type Box, columns, equal, inset, laidOut, rows } from './box.ts';
import { joinDetails } from './masthead.ts';
import { INK } from './paper.ts';
import type { Sheets } from './sheets.ts';

/** A box for each centre and year, in which to write its owner's letter. Home centres come first, by power. */
export function drawOwnershipGrid(
  sheets: Sheets,
  page: Box,
  years: readonly number[],
  owners: OwnersByYear,
): void {
  const [box, key] = rows(page, ['rest', 16], 4);
  const centres = centresByHome(sheets.language.compare).flatMap((group) => group.centres);
  const letters = STANDARD.sides.map(({ letter, name }) => joined(' = ', [letter, named(name)]));
  sheets.text(joinDetails(...letters), key, { size: 8.5, ink: INK.soft, align: 'centre' });
  const lines = [
    [say('Centre'), sayAs('the beginning of a game', 'Start'), ...years.map(String)],
    ...centres.map(({ id, name, home }) => [
      named(name),
      letterOf(home),
      ...years.map((year) => (owners[year] ? letterOf(owners[year][id]) : '')),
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

function letterOf(power: Power | null | undefined): string {
  return sideOf(STANDARD, power ?? '')?.letter ?? '–';
}
