import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkResult } from '../../diplomacy/result-check.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { positionOf } from '../../scoring/position.ts';
import { scoreBoard } from '../../scoring/score-board.ts';
import { SCORING_SYSTEMS } from '../../scoring/systems.ts';
import { english } from '../english.ts';
import { anyResult, POWERS, TRIANGLE } from './results.ts';

function renamed(result, rename) {
  const rekeyed = (byPower) =>
    Object.fromEntries(Object.entries(byPower).map(([power, value]) => [rename(power), value]));
  const ending = result.ending && { ...result.ending };
  if (ending?.power) ending.power = rename(ending.power);
  if (ending?.powers) ending.powers = ending.powers.map(rename);
  return {
    centres: Object.fromEntries(
      Object.entries(result.centres).map(([year, counts]) => [year, rekeyed(counts)]),
    ),
    eliminated: rekeyed(result.eliminated),
    ending,
  };
}

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

it('tries only results that are possible', () => {
  fc.assert(fc.property(anyResult, (result) => checkResult(result, STANDARD).ok));
});

describe.each(SCORING_SYSTEMS)('$id', (system) => {
  it('follows the powers when they are shuffled', () => {
    const anyOrder = fc.shuffledSubarray(POWERS, { minLength: POWERS.length });
    fc.assert(
      fc.property(anyResult, anyOrder, (result, order) => {
        const rename = (power) => order[POWERS.indexOf(power)];
        const before = scoreBoard(system, result, STANDARD);
        const after = scoreBoard(system, renamed(result, rename), STANDARD);
        for (const power of POWERS) expect(after[rename(power)].points).toBeCloseTo(before[power].points, 9);
      }),
    );
  });

  it('changes neither its input nor its own tables', () => {
    fc.assert(
      fc.property(anyResult, anyResult, (result, other) => {
        const position = frozen(positionOf(frozen(result), STANDARD));
        const first = system.score(position);
        scoreBoard(system, other, STANDARD);
        expect(system.score(position)).toEqual(first);
      }),
    );
  });

  it('explains every score with terms that add up to it', () => {
    fc.assert(
      fc.property(anyResult, (result) => {
        for (const { points, terms } of Object.values(scoreBoard(system, result, STANDARD))) {
          expect(terms).not.toHaveLength(0);
          expect(JSON.stringify(english(terms))).not.toMatch(/object|NaN|undefined/);
          expect(Number.isFinite(points)).toBe(true);
          expect(terms.reduce((total, term) => total + term.points, 0)).toBeCloseTo(points, 9);
        }
      }),
    );
  });

  it('scores the sides of another variant', () => {
    const result = { centres: { 1456: { north: 2, east: 5, west: 4 } }, eliminated: {}, ending: null };
    const scores = scoreBoard(system, result, TRIANGLE);
    expect(Object.keys(scores)).toEqual(['north', 'east', 'west']);
    expect(scores.east.points).toBeGreaterThanOrEqual(scores.north.points);
  });
});
