import { expect, it } from 'vitest';
import { describeResult, eliminationYear, NO_RESULT, undatedEliminations } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { counts } from '../builders.ts';
import { english } from '../english.ts';

const centres = {
  1904: counts(0, 7, 7, 2, 6, 6, 6),
  1905: counts(0, 9, 9, 0, 4, 6, 6),
  1908: counts(0, 12, 10, 0, 0, 0, 12),
};
const result = { centres, eliminated: { italy: 1907 }, ending: null };

it('dates an elimination by the year given, or else by the first count of nothing', () => {
  const years = ['austria', 'germany', 'italy', 'russia', 'turkey'].map((power) =>
    eliminationYear(result, power),
  );
  expect(years).toEqual([1904, 1905, 1907, 1908, null]);
});

it('names the eliminations that no year or earlier count pins down', () => {
  expect(undatedEliminations(result, STANDARD)).toEqual(['austria', 'russia']);
});

it.each([
  ['No counts yet', NO_RESULT],
  ['In play, after 1908', result],
  ['Time called after 1908', { ...result, ending: { type: 'time' } }],
  ['Conceded to France after 1908', { ...result, ending: { type: 'concession', power: 'france' } }],
  [
    'Draw between England and Turkey after 1908',
    { ...result, ending: { type: 'draw', powers: ['england', 'turkey'] } },
  ],
  ['Solo by Turkey in 1909', { ...result, centres: { 1909: counts(0, 8, 8, 0, 0, 0, 18) } }],
])('describes “%s”', (description, described) => {
  expect(english(describeResult(described, STANDARD))).toBe(description);
});
