import { describe, expect, it } from 'vitest';
import { describeResult, type Ending, winners } from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import { idFromName, powersOf } from '../../diplomacy/variant.ts';
import { VARIANTS } from '../../diplomacy/variants.ts';
import { scoreBoard } from '../../scoring/score-board.ts';
import { suitability } from '../../scoring/suitability.ts';
import { findSystem, SCORING_SYSTEMS } from '../../scoring/systems.ts';
import { english } from '../english.ts';

function variant(id: string) {
  const found = VARIANTS.find((each) => each.id === id);
  if (!found) throw new Error(id);
  return found;
}

function system(id: string) {
  const found = findSystem(id);
  if (!found) throw new Error(id);
  return found;
}

function resultOf(
  id: string,
  centres: number[],
  ending: Ending | null,
  year = variant(id).firstCountYear + 6,
) {
  const counts = Object.fromEntries(
    powersOf(variant(id)).map((power, index) => [power, centres[index] ?? 0]),
  );
  return { centres: { [year]: counts }, eliminated: {}, ending };
}

const win = (...powers: string[]): Ending => ({ type: 'win', powers });
const OVERTURE = '1812-overture';
const STORM = 'storm-from-the-east-ii';

it.each(VARIANTS)('$name has ids from its names, and distinct letters and colours', ({ id, name, sides }) => {
  expect(id).toBe(idFromName(name));
  expect(new Set(sides.map(({ letter }) => letter)).size).toBe(sides.length);
  expect(new Set(sides.map(({ colour }) => colour)).size).toBe(sides.length);
});

describe('confirmed wins', () => {
  it.each<[string, number[], Ending | null, string]>([
    [OVERTURE, [18, 18, 9], win('french-empire', 'united-states'), 'accepted'],
    [OVERTURE, [20, 16, 9], win('french-empire', 'united-states'), 'accepted win-doubtful'],
    [OVERTURE, [19, 17, 9], win('french-empire'), 'accepted'],
    [OVERTURE, [17, 16, 12], win('french-empire'), 'win-short'],
    [OVERTURE, [18, 18, 9], win('french-empire'), 'win-short'],
    [OVERTURE, [18, 18, 9], win('french-empire', 'united-states', 'british-empire'), 'too-many-winners'],
    [OVERTURE, [18, 18, 9], win('french-empire', 'russia'), 'eliminated-in-ending'],
    [OVERTURE, [18, 18, 9], win(), 'no-winner'],
    [OVERTURE, [9, 20, 16], { type: 'solo' }, 'accepted'],
    [OVERTURE, [15, 15, 15], { type: 'solo' }, 'win-short'],
    [STORM, [10, 21, 20], win('pope'), 'accepted'],
    [STORM, [10, 21, 20], win('france'), 'accepted win-doubtful'],
    [STORM, [5, 26, 20], win('pope'), 'solo-ignored'],
    ['known-world', [12, 12, 1], win('african-states'), 'no-confirmed-wins'],
    ['perestroika', [20, 14], { type: 'solo' }, 'solo-short'],
  ])('%s on %j with %j: %s', (id, centres, ending, expected) => {
    const checked = checkResult(resultOf(id, centres, ending), variant(id));
    const codes = checked.ok
      ? ['accepted', ...checked.warnings.map(({ code }) => code)]
      : [checked.problem.code];
    expect(codes.join(' ')).toBe(expected);
  });

  it('lets no count win 1812 Overture, and reads a solo as the leader’s win', () => {
    expect(winners(resultOf(OVERTURE, [30, 15], null), variant(OVERTURE))).toEqual([]);
    const solo = resultOf(OVERTURE, [9, 20, 16], { type: 'solo' });
    expect(english(describeResult(solo, variant(OVERTURE)))).toBe('Win by United States in 1817');
  });

  it.each([
    ['sum-of-squares', undefined, [90, 90, 0]],
    ['sum-of-squares', 0.75, [75, 75, 0]],
    ['places-10-5-3', 0.9, [9, 9, 3]],
  ])('scores a double win under %s at a worth of %s', (id, worth, expected) => {
    const result = resultOf(OVERTURE, [18, 19, 8], win('french-empire', 'united-states'));
    const scores = Object.values(scoreBoard(system(id), result, variant(OVERTURE), worth) ?? {});
    expect(scores.slice(0, 3).map(({ points }) => points)).toEqual(expected);
    expect(english(scores[0]?.terms.at(-1)?.label)).toMatch(/^Joint win, worth \d+% of a solo$/);
  });
});

it.each([
  [1451, ['off-calendar']],
  [1454, []],
  [1455, ['off-calendar']],
])('The Known World, counted in %i, warns of %j', (year, codes) => {
  const checked = checkResult(resultOf('known-world', [5, 5, 5, 5, 5], null, year), variant('known-world'));
  expect(checked.ok && checked.warnings.map(({ code }) => code)).toEqual(codes);
});

describe('suitability', () => {
  it('offers every system for the standard game', () => {
    expect(SCORING_SYSTEMS.flatMap((each) => suitability(each, variant('standard')) ?? [])).toEqual([]);
  });

  it.each([
    ['sum-of-squares', 'known-world', null],
    ['dixie', 'colonial', null],
    ['carnage', 'known-world', 'Carnage gives points for seven places, but The Known World has 5 sides.'],
    ['carnage', 'colonial', 'Carnage is made for a map of 34 centres, but Colonial has 58.'],
    ['maxonian', 'provincial', 'Maxonian is made for a win at 18 centres, but Provincial is won at 33.'],
  ])('%s for %s', (id, variantId, why) => {
    expect(english(suitability(system(id), variant(variantId)))).toBe(why);
  });
});
