import { expect, test } from 'vitest';
import { replay } from '../../adjudicator/game/replay.ts';
import { replaceOrder } from '../../adjudicator/reader/replace-order.ts';
import { splitOrders } from '../../adjudicator/reader/split.ts';

const { position } = replay([]).current;

test.each([
  ['england', 'lvp-yor / edi s lvp-yor', 'lvp', 'A Lvp H', ['edi s lvp-yor', 'A Lvp H']],
  ['england', 'lvp-yor / edi s lvp-yor', 'edi', 'F Edi H', ['lvp-yor', 'F Edi H']],
  ['austria', 'Vie-Gal. Bud-Ser.', 'vie', 'A Vie H', ['Bud-Ser.', 'A Vie H']],
  ['austria', 'Vie-Gal. Bud-Ser.', 'bud', 'A Bud H', ['Vie-Gal.', 'A Bud H']],
  ['austria', 'Vie-Gal. Bud-Ser.', 'tri', 'F Tri H', ['Vie-Gal. Bud-Ser.', 'F Tri H']],
  ['germany', '1) Kie>Hol 2) Ber>Kie', 'kie', 'F Kie H', ['Ber>Kie', 'F Kie H']],
  ['germany', '', 'kie', 'F Kie H', ['F Kie H']],
])('for %s, “%s” with a new order for %s keeps the rest', (power, sheet, province, order, lines) => {
  expect(replaceOrder(sheet, { position, phase: 'movement', power }, province, order).split('\n')).toEqual(
    lines,
  );
});

test.each([
  '1) Kie>Hol 2) Ber>Kie',
  '1. Kie>Hol 2. Ber>Kie',
  '(1) Kie>Hol, (2) Ber>Kie',
  '• Kie>Hol • Ber>Kie',
])('“%s” is two orders', (line) => {
  expect(splitOrders(line)).toEqual(['Kie>Hol', 'Ber>Kie']);
});
