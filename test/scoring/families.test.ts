import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { STANDARD } from '../../diplomacy/standard.ts';
import { scoreBoard } from '../../scoring/score-board.ts';
import { findSystem, SCORING_SYSTEMS } from '../../scoring/systems.ts';
import { counts } from '../builders.ts';
import { english } from '../english.ts';
import { aResult, POWERS, TRIANGLE } from './results.ts';

const LONE_TOP = aResult([0, 10, 9, 0, 5, 5, 5], { eliminated: { austria: 1906, germany: 1904 } });
const THREE_ON_TOP = aResult([9, 9, 9, 7, 0, 0, 0]);
const SOLO = aResult([0, 15, 1, 0, 0, 0, 18], { eliminated: { austria: 1903 }, ending: { type: 'solo' } });

// Worked from each rule, for the first powers in the usual order.
const CASES = [
  [
    'a lone top',
    LONE_TOP,
    {
      'solo-or-bust': [0, 0],
      'places-10-5-3': [0, 10, 5, 0, 1],
      bangkok: [1.5, 20.2, 16.8, 0.9, 8],
      olympic: [1.5, 13 + 48 / 5.5, 12 + 18 / 5.5, 0.9, 8],
      'bangkok-pike': [0.6, 19, 16, 0.4, 8],
      'base-3': [0, 22, 12, 0, 8],
      'c-diplo-100': [1, 49, 24, 1, 6 + 7 / 3],
      'c-diplo-80': [0, 35, 23, 0, 5 + 7 / 3],
      'c-diplo-namur': [1, 61, 36, 1, 17 + 7 / 3],
      'detour-09': [1.25, 1700 / 52, 1400 / 52, 0.75, 700 / 52],
      'duct-tape-v2': [3, 50, 33, 3, 15],
      haight: [17, 171, 145, 4, 72],
      manorcon: [0.5, 15600 / 504, 13300 / 504, 0.3],
      'manorcon-v2': [0.5, 15600 / 472],
      maxonian: [1.5, 7, 6, 1.5, 4],
      mischief: [0, 15, 9],
      omg: [0, 32.5, 24.5, 0, 16],
      'ranked-classic': [5, 330, 210, 3, 110],
      'ranked-classic-v2': [5, 330, 210, 3, 115],
      'southern-sun': [18, 260, 200, 12, 113],
      'sydney-league': [206, 950, 825, 104, 525],
      tribute: [0, 39.2, 18.2, 0, 14.2],
      'open-tribute': [0, 100, 60, 0, 44],
      vulcan: [0, 61, 44, 0, 20],
      whipping: [6, 132, 102, 4, 62],
      'world-classic': [5, 178, 120, 3, 80],
      'your-draw-size-short': [0, 42, 42, 0, 30],
    },
  ],
  [
    'three on top',
    THREE_ON_TOP,
    {
      'bangkok-pike': [16, 16, 16, 12],
      'base-3': [13],
      'duct-tape-v2-elimination': [9 + 79 / 3, 9 + 79 / 3, 9 + 79 / 3, 16, 4],
      mischief: [9],
      'open-tribute': [64, 64, 64, 53],
      'world-classic': [136],
      'summer-classic': [120],
      tribute: [26.5, 26.5, 26.5, 20.5],
    },
  ],
  [
    'a solo',
    SOLO,
    {
      bangkok: [0, 7.5, 0.5, 0, 0, 0, 41],
      'detour-09': [0.5, 1.5, 1.5, 1.5, 1.5, 1.5, 110],
      haight: [3, 75, 7, 7, 7, 7, 451],
      'manorcon-original': [0.2, 0.6, 0.6, 0.6, 0.6, 0.6, 100],
      maxonian: [2.5, 6, 5, 2.5, 2.5, 2.5, 12],
      '7-eleven': [2.5, 6, 5, 2.5, 2.5, 2.5, 14],
      'sydney-league': [51.5, 487.5, 262.5, 153.5, 153.5, 153.5, 1725],
      vulcan: [0, 5, 5, 0, 0, 0, 130],
      'weasel-moot-2007': [0, 0, 0, 0, 0, 0, 450],
      'your-draw-size-unlimited': [0, 0, 0, 0, 0, 0, 320],
    },
  ],
  [
    'a tie that earlier years settle',
    aResult([], {
      centres: {
        1905: counts(9, 7, 5, 5, 4, 4),
        1906: counts(8, 9, 5, 5, 4, 3),
        1907: counts(9, 9, 5, 5, 4, 2),
      },
    }),
    { maxonian: [6, 7, 4.5, 4.5] },
  ],
] as const;

describe.each(CASES)('with %s', (_, result, expected) => {
  it.each(Object.entries(expected))('%s', (id, points) => {
    const scores = scoreBoard(findSystem(id), result, STANDARD);
    expect(POWERS.slice(0, points.length).map((power) => scores[power].points)).toEqual(
      points.map((each) => expect.closeTo(each, 6)),
    );
  });
});

it('takes the size of the map from the variant', () => {
  const result = { centres: { 1456: { north: 2, east: 6, west: 3 } }, eliminated: {}, ending: null };
  expect(scoreBoard(findSystem('mischief'), result, TRIANGLE).east.points).toBe(11);
});

it('has every system in the manual', () => {
  const manual = readFileSync('docs/scoring.md', 'utf8');
  expect(SCORING_SYSTEMS).toHaveLength(43);
  for (const { id, name, rule } of english(SCORING_SYSTEMS))
    expect(manual).toContain(`| ${name} | \`${id}\` | ${rule} |`);
});
