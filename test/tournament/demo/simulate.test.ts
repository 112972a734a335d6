import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../diplomacy/random.ts';
import { checkResult } from '../../../diplomacy/result-check.ts';
import { STANDARD } from '../../../diplomacy/standard.ts';
import { simulateResult } from '../../../tournament/demo/simulate.ts';

test('every simulated game is possible and likely', () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer({ min: 1900, max: 1920 }), (seed, lastYear) => {
      const result = simulateResult(STANDARD, seededRandom(seed), lastYear);
      expect(checkResult(result, STANDARD)).toEqual({ ok: true, value: result, warnings: [] });
    }),
    { numRuns: 500 },
  );
});

test('games end in solos, in draws and on time', () => {
  const random = seededRandom(1);
  const endings = Array.from({ length: 100 }, () => simulateResult(STANDARD, random, 1909).ending.type);
  expect(new Set(endings)).toEqual(new Set(['solo', 'draw', 'time']));
});
