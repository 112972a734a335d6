import fc from 'fast-check';
import type { BoardResult, Ending } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { powersOf, type Variant } from '../../diplomacy/variant.ts';
import { counts } from '../builders.ts';

export const POWERS = powersOf(STANDARD);

/** Differs from the standard game in every figure. */
export const TRIANGLE: Variant = {
  id: 'triangle',
  name: 'Triangle',
  sides: ['north', 'east', 'west'].map((id) => ({
    id,
    name: id,
    letter: id.charAt(0),
    colour: '#000000',
    homeCentres: 2,
  })),
  centreTotal: 11,
  winningCount: 6,
  firstYear: 1451,
  firstCountYear: 1452,
  yearsBetweenCounts: 2,
};

/** Final counts for 1907, Austria first. */
export function aResult(centres: number[], parts: Partial<BoardResult> = {}): BoardResult {
  return { centres: { 1907: counts(...centres) }, eliminated: {}, ending: { type: 'time' }, ...parts };
}

export function draw(...powers: string[]): Ending {
  return { type: 'draw', powers };
}

/** Possible results of every kind: the centres are dealt among some of the powers. */
export const anyResult = fc
  .shuffledSubarray(POWERS, { minLength: 2 })
  .chain((contenders) =>
    fc
      .array(fc.constantFrom(...contenders), { minLength: 30, maxLength: 34 })
      .chain((owners) =>
        resultsWith(POWERS.map((power) => owners.filter((owner) => owner === power).length)),
      ),
  );

function resultsWith(centres: number[]): fc.Arbitrary<BoardResult> {
  const alive = POWERS.filter((_, index) => centres[index] !== 0);
  const out = POWERS.filter((power) => !alive.includes(power));
  const years = Object.fromEntries(out.map((power) => [power, fc.integer({ min: 1903, max: 1907 })]));
  const ending =
    Math.max(...centres) >= 18 ? fc.constantFrom<Ending | null>(null, { type: 'solo' }) : endingsAmong(alive);
  return fc
    .record({ eliminated: fc.record(years, { requiredKeys: [] }), ending })
    .map((parts) => aResult(centres, parts as Partial<BoardResult>));
}

function endingsAmong(alive: string[]): fc.Arbitrary<Ending | null> {
  return fc.oneof(
    fc.constantFrom<Ending | null>(null, { type: 'time' }),
    fc.shuffledSubarray(alive, { minLength: 2 }).map((powers) => draw(...powers)),
    fc.constantFrom(...alive).map((power): Ending => ({ type: 'concession', power })),
  );
}
