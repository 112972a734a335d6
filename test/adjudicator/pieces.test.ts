import { expect, test } from 'vitest';
import { inPlayableSequence } from '../../adjudicator/game/move-sequence.ts';
import { piecesToMove } from '../../adjudicator/game/pieces.ts';
import { locationName, provinceOf } from '../../diplomacy/map/provinces.ts';
import { english } from '../english.ts';
import { inventGame } from './games.ts';

test.each([
  ['a chain', 'france par bur, france bur mun', 'bur par'],
  [
    'a power that waits for another',
    'austria bud ser, austria vie gal, russia gal ukr, russia sev bla',
    'gal sev bud vie',
  ],
  [
    'powers that wait for each other',
    'austria bud rum, austria gal sil, russia rum sev, russia war gal',
    'gal rum war bud',
  ],
  ['a ring', 'turkey ank con, turkey con smy, turkey smy ank, italy rom nap', 'rom ank smy con'],
])('moves are put in sequence: %s', (_what, text, expected) => {
  const moves = text
    .split(', ')
    .map((move) => move.split(' '))
    .map(([power, from, to]) => ({ power, from, to }));
  expect(
    inPlayableSequence(moves)
      .map(({ from }) => from)
      .join(' '),
  ).toBe(expected);
});

test('in whole games, no piece is moved onto one that has yet to leave, rings aside', () => {
  let followers = 0;
  for (const report of [1, 2, 3].flatMap((seed) => inventGame(seed, { years: 5 }).reports)) {
    const tasks = english(piecesToMove(report));
    const moves = report.outcomes
      .filter(({ order, succeeded }) => succeeded && order.kind === 'move')
      .map(({ order }) => order);
    const ahead = (move) => moves.find(({ unit }) => provinceOf(unit.location) === provinceOf(move.to));
    const place = ({ unit, to }) =>
      tasks.findIndex(({ words }) =>
        words.endsWith(` in ${english(locationName(unit.location))} to ${english(locationName(to))}.`),
      );
    const isInRing = (move, at = ahead(move)) =>
      at === move || (!!at && !!ahead(at) && isInRing(move, ahead(at)));
    for (const move of moves.filter((one) => ahead(one) && !isInRing(one))) {
      expect(place(move)).toBeGreaterThan(place(ahead(move)));
      followers++;
    }
  }
  expect(followers).toBeGreaterThan(20);
});
