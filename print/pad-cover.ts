import { PROVINCES, shortName } from '../diplomacy/map/provinces.ts';
import { say } from '../words/message.ts';
import { type Box, columns, equal, laidOut, rows } from './box.ts';
import { type Slip, slipScale } from './order-slip.ts';
import { INK } from './paper.ts';
import type { Sheets } from './sheets.ts';

const CRIB = [
  [say('Move'), 'A Par - Bur'],
  [say('Hold'), say('A Par H')],
  [say('Support a move'), say('A Mar S A Par - Bur')],
  [say('Support a hold'), say('A Mar S A Bur')],
  [say('Convoy'), say('F Nth C A Lon - Bel')],
  [say('Go by convoy'), 'A Lon - Bel'],
  [say('Name a coast'), 'F Mao - Spa/nc'],
  [say('Retreat'), say('A Bur R Gas')],
  [say('Build'), say('F Stp/nc B')],
  [say('Disband'), say('A Bur D')],
] as const;

export function drawPadCover(sheets: Sheets, box: Box, slip: Slip): void {
  const scale = slipScale(box);
  const [event, power, player, board, , crib] = rows(box, [
    24 * scale,
    46 * scale,
    34 * scale,
    20 * scale,
    14 * scale,
    'rest',
  ]);
  sheets.text(slip.event, event, { size: 9 * scale, face: 'bold', ink: INK.soft, align: 'centre' });
  sheets.text(slip.power || say('Orders'), power, { size: 30 * scale, face: 'title', align: 'centre' });
  sheets.text(slip.player, player, { size: 14 * scale, align: 'centre' });
  sheets.text(slip.board, board, { size: 10 * scale, ink: INK.soft, align: 'centre' });
  sheets.stamp(['crib'], crib, (own) => {
    sheets.underline({ ...own, height: 0 }, { weight: 1.2, ink: INK.black });
    for (const [[meaning, example], line] of laidOut(CRIB, rows(own, equal(CRIB.length)))) {
      const [left, right] = columns(line, [own.width * 0.42, 'rest']);
      sheets.text(meaning, left, { size: 8.5 * scale, ink: INK.soft });
      sheets.text(example, right, { size: 10 * scale, face: 'bold' });
      sheets.underline(line, { weight: 0.3 });
    }
  });
}

/** The abbreviations that cannot be mistaken for one another. */
export function drawPadBack(sheets: Sheets, box: Box): void {
  sheets.stamp(['provinces'], box, (own) => {
    const scale = slipScale(own);
    const [title, list, note] = rows(own, [20 * scale, 'rest', 20 * scale], 3);
    sheets.text(say('Provinces'), title, { size: 12 * scale, face: 'title' });
    sheets.underline(title, { weight: 1.2, ink: INK.black });
    const places = columns(list, equal(3), 4).flatMap((column) =>
      rows(column, equal(Math.ceil(PROVINCES.length / 3))),
    );
    for (const [{ id, name, centre }, place] of laidOut(PROVINCES, places)) {
      const [short, full] = columns(place, [18 * scale, 'rest']);
      // Tyrolia's usual three letters also begin “Tyrrhenian”.
      sheets.text(id === 'tyr' ? say('Trl') : shortName(id), short, { size: 7 * scale, face: 'bold' });
      sheets.text(centre ? `${name} •` : name, full, { size: 6.5 * scale });
    }
    sheets.text(
      say('• marks a supply centre. Never write Nor, Liv or Tyr: each can mean two places or more.'),
      note,
      { size: 6.5 * scale, ink: INK.soft },
    );
  });
}
