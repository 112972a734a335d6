import { expect, it } from 'vitest';
import { STANDARD } from '../../diplomacy/standard.ts';
import { byCentres, lowestPlace, places } from '../../scoring/pieces/places.ts';
import { positionOf } from '../../scoring/position.ts';
import { counts } from '../builders.ts';
import { aResult, TRIANGLE } from './results.ts';

it('reads years played and history from counts kept year by year', () => {
  const centres = { 1906: counts(0, 9, 9, 0, 4, 6, 6), 1904: counts(0, 7, 7, 2, 6, 6, 6) };
  const position = positionOf({ centres, eliminated: { germany: 1905 }, ending: null }, STANDARD);
  expect(position).toMatchObject({
    top: 9,
    toppers: 2,
    lead: 0,
    survivors: 5,
    drawSize: 5,
    hasWinner: false,
  });
  expect(position.powers.map((power) => power.played)).toEqual([4, 6, 6, 5, 6, 6, 6]);
  expect(position.powers[3]).toMatchObject({ alive: false, inDraw: false, survived: 4, history: [2, 0] });
});

it('takes the winning count and the first year from the variant', () => {
  const result = {
    centres: { 1456: { north: 0, east: 5, west: 6 } },
    eliminated: { north: 1454 },
    ending: null,
  };
  const position = positionOf(result, TRIANGLE);
  expect(position).toMatchObject({ hasWinner: true, drawSize: 0, lead: 1 });
  expect(position.powers).toMatchObject([{ played: 4 }, { won: false }, { won: true, played: 6 }]);
});

it('can give tied powers the lowest of their places, which past the table is nothing', () => {
  const position = positionOf(aResult([1, 9, 9, 6, 4, 4, 1]), STANDARD);
  const part = places([4, 3, 2, 1], byCentres, lowestPlace);
  expect(position.powers.map((power) => part(power, position)[0].points)).toEqual([0, 3, 3, 2, 0, 0, 0]);
});
