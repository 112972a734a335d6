import { expect, test } from 'vitest';
import { playSteps } from '../../adjudicator/play-steps.ts';
import { accepted, lists, refusal } from './boards.ts';

function play(units, centres, ...steps) {
  return playSteps({
    units: lists(units),
    centres: lists(centres),
    steps: steps.map(([phase, orders = {}]) => ({ phase, orders: lists(orders) })),
  });
}

const SIEGE = { austria: 'A ser, A bud', turkey: 'A rum' };
const ATTACK = ['F1901M', { austria: 'Ser-Rum, Bud S Ser-Rum' }];

test('centres change hands after the fall’s retreats', () => {
  const { steps } = accepted(play(SIEGE, { turkey: 'rum' }, ATTACK, ['F1901R', { turkey: 'Rum-Sev' }]));
  expect(steps[0]).toMatchObject({ dislodged: { turkey: ['A rum'] }, centres: { turkey: ['rum'] } });
  expect(steps[1].centres).toEqual({ austria: ['bud', 'rum'], turkey: ['sev'] });
});

test('a phase that is not listed passes with no orders', () => {
  const { steps } = accepted(play(SIEGE, {}, ATTACK, ['S1902M']));
  expect(steps[1].units).toEqual({ austria: ['A bud', 'A rum'] });
});

test('units that retreat to one province are both lost', () => {
  const units = { austria: '*A ser', turkey: '*A rum' };
  const { steps } = accepted(play(units, {}, ['S1901R', { austria: 'Ser-Bul', turkey: 'Rum-Bul' }]));
  expect(steps[0].units).toEqual({});
});

test('builds are taken in the order written, and only where they may be', () => {
  const orders = { germany: 'F Mun, A Hol, A Kie, F Ber, A Mun' };
  const { steps } = accepted(
    play({ germany: 'A kie, A ruh' }, { germany: 'kie, ber, mun' }, ['W1901A', orders]),
  );
  expect(steps[0].read.germany.map(({ order }) => order)).toEqual([null, null, null, 'F ber B', null]);
});

test.each([
  ['the farthest', 'A bur, A mos', 'A bur'],
  ['then a fleet', 'A bur, F pic', 'A bur'],
  ['then the first by name', 'A gas, A bur', 'A gas'],
])('an unordered removal takes %s', (_, units, left) => {
  const { steps } = accepted(play({ france: units }, { france: 'par' }, ['W1901A']));
  expect(steps[0].units).toEqual({ france: [left] });
});

test('each string is read once, or once for each order in it', () => {
  const { steps } = accepted(
    playSteps({
      units: lists(SIEGE),
      steps: [{ phase: 'S1901M', orders: { austria: ['', ' ser-alb; bud h'] } }],
    }),
  );
  expect(steps[0].read.austria.map(({ text, order }) => [text, order])).toEqual([
    ['', null],
    ['ser-alb', 'A ser - alb'],
    ['bud h', 'A bud H'],
  ]);
});

test.each([
  [play({ france: 'F spa' }, {}), 'needs a coast'],
  [play({ france: 'F par' }, {}), 'Paris is inland'],
  [play({ france: 'A par', italy: 'A par' }, {}), 'Two units are in Paris'],
  [play({ spain: 'A par' }, {}), '“spain” is not a power'],
  [play(SIEGE, { austria: 'gal' }), 'not a supply centre'],
  [play(SIEGE, {}, ['F1901M'], ['S1901M']), 'cannot follow F1901M'],
  [play(SIEGE, {}, ['W1901M']), 'not a phase'],
  [play(SIEGE, {}, ['S1901M', { constructor: 'A par H' }]), 'not a power'],
])('a bad request is refused with its cause (%#)', (result, cause) => {
  expect(refusal(result).message).toContain(cause);
});
