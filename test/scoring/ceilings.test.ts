// The race trusts these bounds. CEILINGS=all tries every way to share the centres, which takes some minutes.
import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../diplomacy/random.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { ceilingsOf } from '../../scoring/ceilings.ts';
import { compileFormula } from '../../scoring/formula/compile.ts';
import { scoreBoard } from '../../scoring/score-board.ts';
import { SCORING_SYSTEMS } from '../../scoring/systems.ts';
import { counts } from '../builders.ts';
import { draw, POWERS, TRIANGLE } from './results.ts';

/** Every list of at most `parts` counts, largest first, that adds up to `total`. */
function* partitions(total, parts, most = total) {
  if (total === 0) yield [];
  for (let first = Math.min(total, most); parts > 0 && first > 0; first--)
    for (const rest of partitions(total - first, parts - 1, first)) yield [first, ...rest];
}

const ALL = Array.from({ length: 13 }, (_, fewer) => [...partitions(34 - fewer, 7)]).flat();
const LOPSIDED = ALL.filter((shares) => shares.length < 3).filter((_, index) => index % 4 === 0);
const TRIED =
  process.env.CEILINGS === 'all' ? ALL : [...LOPSIDED, ...shuffled(ALL, seededRandom(1)).slice(0, 25)];

function resultsWith(shares) {
  const [alive, out] = [POWERS.slice(0, shares.length), POWERS.slice(shares.length)];
  const endings =
    shares[0] >= 18
      ? [{ type: 'solo' }]
      : [
          { type: 'time' },
          draw(...alive.slice(0, 2)),
          draw(...alive.slice(-2)),
          ...[alive[0], alive.at(-1)].map((power) => ({ type: 'concession', power })),
        ];
  const histories = [
    [1907, () => 1903],
    [2101, (index) => 2101 - index],
  ];
  return histories.flatMap(([year, outIn]) =>
    endings.map((ending) => ({
      centres: { [year]: counts(...shares) },
      eliminated: Object.fromEntries(out.map((power, index) => [power, outIn(index)])),
      ending,
    })),
  );
}

const RESULTS = TRIED.flatMap(resultsWith);

test.each(SCORING_SYSTEMS)('$id never scores below 0, above its ceiling, or more than its pot', (system) => {
  const { any, eliminated } = ceilingsOf(system, STANDARD);
  const beyond = RESULTS.find((result) => {
    const scores = Object.entries(scoreBoard(system, result, STANDARD));
    const sum = scores.reduce((total, [, { points }]) => total + points, 0);
    return (
      sum > (system.pot ?? Number.POSITIVE_INFINITY) + 1e-7 ||
      scores.some(
        ([power, { points }]) =>
          points < 0 || points > (power in result.eliminated ? eliminated : any) + 1e-7,
      )
    );
  });
  expect(beyond).toBeUndefined();
});

test('the usual systems have the ceilings that their rules give', () => {
  const of = (id) =>
    ceilingsOf(
      SCORING_SYSTEMS.find((system) => system.id === id),
      STANDARD,
    );
  expect(of('sum-of-squares')).toEqual({ any: 100, eliminated: 0 });
  expect(of('carnage')).toEqual({ any: 28_034, eliminated: 5000 });
});

test('nothing is claimed of a formula, or of another map', () => {
  expect(
    ceilingsOf(compileFormula({ id: 'own-x', name: 'X', formula: 'centres' }).value, STANDARD),
  ).toBeNull();
  expect(ceilingsOf(SCORING_SYSTEMS[0], TRIANGLE)).toBeNull();
});
