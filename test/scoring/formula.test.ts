import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkResult } from '../../diplomacy/result-check.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { compileFormula } from '../../scoring/formula/compile.ts';
import { EXAMPLE_FORMULAS, SAMPLE_BOARDS } from '../../scoring/formula/examples.ts';
import { FUNCTIONS } from '../../scoring/formula/functions.ts';
import { OPERATORS } from '../../scoring/formula/operators.ts';
import { VARIABLES } from '../../scoring/formula/variables.ts';
import { FORMULA_WORDS } from '../../scoring/formula/words.ts';
import { scoreBoard } from '../../scoring/score-board.ts';
import { SCORING_SYSTEMS } from '../../scoring/systems.ts';
import { english, french } from '../english.ts';
import { anyResult, aResult, POWERS } from './results.ts';

const BOARD = aResult([0, 12, 5, 0, 2, 3, 12], { eliminated: { austria: 1906, germany: 1904 } });
const compiled = (formula) => compileFormula({ id: 'own-test', name: 'Test', formula });
const scores = (formula, result = BOARD) => scoreBoard(compiled(formula).value, result, STANDARD);
const lines = (formula, language = english) =>
  language(scores(formula).england.terms).map(({ label, working }) => `${label}: ${working}`);

describe('the manual', () => {
  const manual = readFileSync('docs/formulas.md', 'utf8');
  const examples = [...manual.matchAll(/### (.+)\s+```formula\s+([^`]+?)\s+```/g)].map(
    ([, name, formula]) => ({ name, formula }),
  );

  it('shows the examples that the page offers', () => {
    expect(examples).toEqual(english(EXAMPLE_FORMULAS).map(({ name, formula }) => ({ name, formula })));
  });

  it.each(examples)('rebuilds $name', ({ name, formula }) => {
    const builtIn = SCORING_SYSTEMS.find((system) => english(system.name) === name);
    fc.assert(
      fc.property(anyResult, (result) => {
        const [own, expected] = [scores(formula, result), scoreBoard(builtIn, result, STANDARD)];
        for (const power of POWERS) expect(own[power].points).toBeCloseTo(expected[power].points, 9);
      }),
    );
  });

  it('lists every word', () => {
    for (const { name, meaning } of english(FORMULA_WORDS))
      expect(manual).toContain(`| \`${name}\` | ${meaning} |`);
  });
});

it.each([
  ['2 + 3 * 4 - 8 / 2 / 2', 12],
  ['10 - (4 - 1) - 2', 5],
  ['-2^2 + 2^3^2 + 2^-1', 508.5],
  ['Centers² ÷ 4 × 2 − 1', 71],
  ['not centres < 3 and (alive or won)', 1],
  ['0.1 + 0.2 = 0.3', 1],
  ['floor(0.7 * 0.1 * 100) + round(2.5) + round(1.005, 2) + ceiling(0.1 * 3 * 10)', 14.01],
  ['min(centres, 9, 10) + max(1, 2) + abs(-3) + sqrt(16)', 18],
  ['pick(draw_size - 3, 7, 4, 1) + pick(9, 1) + pick(0, 1)', 4],
  ['count(alive) * 100 + highest(centres) + lowest(played)', 516],
  ['place * 100 + tied * 10 + lead + lost', 120],
  ['owned_centres + map_centres + powers + survived', 81],
  ['places(10, 4) * 2 + places(10, 4, ties_lowest)', 18],
  [`${'sum('.repeat(19)}1${')'.repeat(19)} > 0`, 1],
])('%s gives England %d', (formula, points) => {
  expect(scores(formula).england.points).toBeCloseTo(points, 9);
});

it.each([
  ['centres^2 / sum(centres^2) * 100', ['centres^2 / sum(centres^2) * 100: 12² ÷ 326 × 100']],
  [
    '1 + places(38, 14) - 2 * top',
    ['Fixed points: 1', 'Tied for 1st and 2nd: (38 + 14) ÷ 2', '2 * top: −(2 × 12)'],
  ],
  ['if(alive, 3) + if(won, 50)', ['If alive: 3']],
  ['if(won, 50)', ['Nothing applies: 0']],
  ['centres / lead', ['centres / lead: 12 ÷ 0 (dividing by 0 gives 0)']],
  ['sum(1 / centres)', ['sum(1 / centres): 1.2 (dividing by 0 gives 0)']],
  ['sqrt(0 - 1)', ['sqrt(0 - 1): sqrt(0 − 1) (a step with no answer gives 0)']],
  ['top^9', ['top^9: 12^9 (too large, so limited to 1,000,000,000)']],
])('explains %s', (formula, expected) => {
  expect(lines(formula)).toEqual(expected);
});

it.each([
  [' ', 1, 'blank'],
  ['4 * cnetres', 5, 'Did you mean “centres”?'],
  ['drawsize', 1, 'Did you mean “draw_size”?'],
  ['place(3, 2)', 1, 'Did you mean “places”?'],
  ['constructor', 1, 'Use one of the listed words'],
  ['4 centres', 3, 'A sign is missing'],
  ['4 *', 4, 'ends too soon'],
  ['1 + (2 * 3', 5, 'never closed'],
  ['1 + 2)', 6, 'never opened'],
  ['1,000', 2, 'comma'],
  ['top; 1', 4, '“;” has no meaning'],
  ['1 < top < 3', 9, 'cannot follow another'],
  ['1 + min(2)', 5, 'too few'],
  ['sum centres', 1, 'needs brackets'],
  ['draw_first', 1, 'belongs in places'],
  ['9'.repeat(400), 1, 'smaller'],
  [`${'('.repeat(21)}1${')'.repeat(21)}`, 22, 'nested'],
  [`1${'+1'.repeat(150)}`, 1, 'steps'],
  [' '.repeat(1001), 1001, 'longer'],
])('refuses mistake %#', (formula, position, words) => {
  expect(english(compiled(formula))).toMatchObject({
    position,
    problem: { message: expect.stringContaining(words) },
  });
});

describe('whatever is typed', () => {
  const [variables, functions] = [VARIABLES, FUNCTIONS].map((words) => words.map(({ name }) => name));
  const leaves = [...variables, '0', '0.5', '999999999', '(-3)'];
  const words = [...leaves, ...functions, ...OPERATORS.keys(), '(', ')', ',', 'not', '²', 'ties_lowest'];
  const { sound } = fc.letrec((tie) => ({
    sound: fc.oneof(
      { maxDepth: 4, depthSize: 'xlarge' },
      fc.constantFrom(...leaves),
      fc
        .tuple(tie('sound'), fc.constantFrom(...OPERATORS.keys()), tie('sound'))
        .map((parts) => `(${parts.join(' ')})`),
      fc
        .tuple(fc.constantFrom(...FUNCTIONS), tie('sound'), tie('sound'))
        .map(([{ name, takes }, ...values]) => `${name}(${values.slice(0, takes[1]).join(', ')})`),
    ),
  }));

  it('is accepted, or refused at a position within it', () => {
    const jumble = fc.array(fc.constantFrom(...words)).map((parts) => parts.join(' '));
    fc.assert(
      fc.property(fc.oneof(jumble, fc.string({ unit: 'binary' })), (formula) => {
        const outcome = compiled(formula);
        return outcome.ok || (outcome.position >= 1 && outcome.position <= formula.length + 1);
      }),
      { numRuns: 2000 },
    );
  });

  it('gives finite scores and workings once accepted', () => {
    fc.assert(
      fc.property(sound, anyResult, (formula, result) => {
        for (const { points, terms } of Object.values(scores(formula, result))) {
          expect(Number.isFinite(points)).toBe(true);
          expect(
            english(terms)
              .map(({ working }) => working)
              .join(),
          ).not.toMatch(/NaN|Infinity/);
        }
      }),
      { numRuns: 400 },
    );
  });
});

it.each(english(SAMPLE_BOARDS))('has a possible sample in “$name”', ({ result }) => {
  expect(checkResult(result, STANDARD)).toMatchObject({ ok: true, warnings: [] });
});

it('keeps the formula’s own words and decimal points in French', () => {
  expect(lines('min(0.5, not lead) + 1 / lead', french)).toEqual([
    'min(0.5, not lead): min(0.5, not 0)',
    '1 / lead: 1 ÷ 0 (une division par 0 donne 0)',
  ]);
});
