import { type Notation, SAMPLE_ORDERS } from '../adjudicator/notation.ts';
import type { Order } from '../adjudicator/order.ts';
import { PROVINCES } from '../diplomacy/map/provinces.ts';
import { anyOf, type Message, say, sayAs } from '../words/message.ts';
import { type Box, columns, equal, laidOut, paged, rows } from './box.ts';
import { type Slip, slipScale } from './order-slip.ts';
import { INK } from './paper.ts';
import type { Sheets, TextStyle } from './sheets.ts';

const CRIB: readonly (readonly [Message, Order])[] = [
  [sayAs('kind of order', 'Move'), SAMPLE_ORDERS.move],
  [sayAs('kind of order', 'Hold'), SAMPLE_ORDERS.hold],
  [say('Support a move'), SAMPLE_ORDERS.supportMove],
  [say('Support a hold'), SAMPLE_ORDERS.supportHold],
  [sayAs('kind of order', 'Convoy'), SAMPLE_ORDERS.convoy],
  [say('Go by convoy'), SAMPLE_ORDERS.byConvoy],
  [say('Name a coast'), SAMPLE_ORDERS.coast],
  [sayAs('kind of order', 'Retreat'), SAMPLE_ORDERS.retreat],
  [sayAs('kind of order', 'Build'), SAMPLE_ORDERS.build],
  [sayAs('kind of order', 'Disband'), SAMPLE_ORDERS.disband],
];

export function drawPadCover(sheets: Sheets, box: Box, slip: Slip, notation: Notation): void {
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
  sheets.stamp(['crib', notation.language], crib, (own) => {
    sheets.underline({ ...own, height: 0 }, { weight: 1.2, ink: INK.black });
    for (const [[meaning, example], line] of laidOut(CRIB, rows(own, equal(CRIB.length)))) {
      const [left, right] = columns(line, [own.width * 0.42, 'rest']);
      sheets.text(meaning, left, { size: 8.5 * scale, ink: INK.soft });
      sheets.text(notation.order(example), right, { size: 10 * scale, face: 'bold' });
      sheets.underline(line, { weight: 0.3 });
    }
  });
}

/** The abbreviations that cannot be mistaken for one another. */
export function drawPadBack(sheets: Sheets, box: Box, notation: Notation): void {
  sheets.stamp(['provinces', notation.language], box, (own) => {
    const scale = slipScale(own);
    const [title, list, note] = rows(own, [20 * scale, 'rest', 25 * scale], 3);
    sheets.text(say('Provinces'), title, { size: 12 * scale, face: 'title' });
    sheets.underline(title, { weight: 1.2, ink: INK.black });
    drawProvinces(sheets, list, notation, scale);
    sheets.text(
      say('• marks a supply centre. Never write {abbreviations}: each can mean two places or more.', {
        abbreviations: anyOf(notation.doubtful),
      }),
      note,
      { size: 6.5 * scale, ink: INK.soft },
    );
  });
}

/** In three columns, each as wide as its longest name needs. */
function drawProvinces(sheets: Sheets, box: Box, notation: Notation, scale: number): void {
  const plain: TextStyle = { size: 6.5 * scale };
  const bold: TextStyle = { ...plain, face: 'bold' };
  const gap = 2.5;
  const entries = PROVINCES.map(({ id, centre }) => ({
    short: notation.place(id),
    name: notation.name(id) + (centre ? ' •' : ''),
  })).sort((a, b) => sheets.language.compare(a.short, b.short));
  const perColumn = Math.ceil(entries.length / 3);
  const lists = paged(entries, perColumn).map((list) => ({
    list,
    indent: gap + Math.max(...list.map(({ short }) => sheets.textWidth(short, bold))),
    longest: Math.max(...list.map(({ name }) => sheets.textWidth(name, plain))),
  }));
  const room = lists.reduce((left, { indent }) => left - indent, box.width - 2 * gap);
  const stretch = room / lists.reduce((total, { longest }) => total + longest, 0);
  const widths = lists.map(({ indent, longest }) => indent + longest * stretch);
  for (const [{ list, indent }, column] of laidOut(lists, columns(box, widths, gap))) {
    for (const [{ short, name }, line] of laidOut(list, rows(column, equal(perColumn)))) {
      const [left, right] = columns(line, [indent, 'rest']);
      sheets.text(short, left, bold);
      sheets.text(name, right, plain);
    }
  }
}
