import { anyOf, type Message, named, say, sentences } from '../words/message.ts';
import { winFaults } from './confirmed-win.ts';
import { accept, type Checked, type Problem, problem } from './problem.ts';
import {
  type BoardResult,
  type Counts,
  lastCounts,
  lastYear,
  recordedYears,
  soloist,
  statedEnding,
  totalCentres,
} from './result.ts';
import { resultWarnings } from './result-warnings.ts';
import { homeCentreTotal, type Power, powerName, powersOf, sideOf, type Variant } from './variant.ts';

/** Far beyond any game ever played; it catches a year such as 19007. */
export const MOST_YEARS = 200;

/** Refuses what cannot have happened on a board, and warns of what is merely unlikely. */
export function checkResult(result: BoardResult, variant: Variant): Checked<BoardResult> {
  const [first] = impossibilities(result, variant);
  return first ? { ok: false, problem: first } : accept(result, resultWarnings(result, variant));
}

function* impossibilities(result: BoardResult, variant: Variant): Generator<Problem> {
  for (const [year, counts] of Object.entries(result.centres)) {
    yield* yearFaults(Number(year), `centres.${year}`, variant);
    yield* countFaults(Number(year), counts, variant);
  }
  yield* sequenceFaults(result, variant);
  for (const [power, year] of Object.entries(result.eliminated)) {
    yield* eliminationFaults(result, power, year, variant);
  }
  yield* endingFaults(result, variant);
}

function unknownPower(power: Power, field: string, variant: Variant): Problem {
  const known = anyOf(powersOf(variant));
  return problem(
    'unknown-power',
    field,
    say('There is no power called “{power}” on this board. Use {known}.', { power, known }),
  );
}

function* yearFaults(year: number, field: string, variant: Variant): Generator<Problem> {
  const { firstYear } = variant;
  if (!Number.isInteger(year) || year < firstYear || year > firstYear + MOST_YEARS) {
    const message = Number.isNaN(year)
      ? say('That is not a year of this game, which starts in {firstYear}. Correct the year.', { firstYear })
      : say('{year} is not a year of this game, which starts in {firstYear}. Correct the year.', {
          year,
          firstYear,
        });
    yield problem('year', field, message);
  }
}

function* countFaults(year: number, counts: Counts, variant: Variant): Generator<Problem> {
  const field = `centres.${year}`;
  for (const power of Object.keys(counts)) {
    if (!sideOf(variant, power)) yield unknownPower(power, `${field}.${power}`, variant);
  }
  for (const id of powersOf(variant)) {
    const name = powerName(variant, id);
    const count = counts[id];
    if (count === undefined) {
      yield problem(
        'missing-count',
        `${field}.${id}`,
        say('{name} has no count for {year}. Enter one, or 0 if it is out.', { name, year }),
      );
    } else if (!Number.isInteger(count) || count < 0) {
      yield problem(
        'count',
        `${field}.${id}`,
        say('{name} cannot have {count} centres in {year}. Enter a whole number, 0 or more.', {
          name,
          count,
          year,
        }),
      );
    }
  }
  const total = totalCentres(counts);
  const least = Math.max(homeCentreTotal(variant), 1);
  if (total > variant.centreTotal) {
    yield problem(
      'too-many-centres',
      field,
      say('The counts for {year} add up to {total}, and the board has {centreTotal} centres. Count again.', {
        year,
        total,
        centreTotal: variant.centreTotal,
      }),
    );
  } else if (total < least) {
    yield problem(
      'too-few-centres',
      field,
      say(
        'The counts for {year} add up to {total}, and at least {least} centres always have an owner. Count again.',
        { year, total, least },
      ),
    );
  }
}

function* sequenceFaults(result: BoardResult, variant: Variant): Generator<Problem> {
  const years = recordedYears(result);
  for (const [index, year] of years.slice(1).entries()) {
    const earlier = years[index] ?? year;
    const before = result.centres[earlier] ?? {};
    const winner = soloist(before, variant);
    if (winner) {
      yield problem(
        'play-after-solo',
        `centres.${year}`,
        say('{power} won in {earlier}, so there was no {year}. Clear that year, or correct {earlier}.', {
          power: powerName(variant, winner),
          earlier,
          year,
        }),
      );
    }
    for (const id of powersOf(variant)) {
      const name = powerName(variant, id);
      if (before[id] === 0 && result.centres[year]?.[id] !== 0) {
        yield problem(
          'power-returns',
          `centres.${year}.${id}`,
          say('{name} was out in {earlier} and cannot have centres in {year}. Correct one of the two.', {
            name,
            earlier,
            year,
          }),
        );
      }
    }
  }
}

function* eliminationFaults(
  result: BoardResult,
  power: Power,
  year: number,
  variant: Variant,
): Generator<Problem> {
  const field = `eliminated.${power}`;
  if (!sideOf(variant, power)) yield unknownPower(power, field, variant);
  yield* yearFaults(year, field, variant);
  const name = powerName(variant, power);
  const last = lastYear(result);
  if (last === null || year > last) {
    const message =
      last === null
        ? say(
            '{name} cannot have gone out in {year}: no year has been counted. Correct the year, or enter its counts.',
            { name, year },
          )
        : say(
            '{name} cannot have gone out in {year}: the last count is for {last}. Correct the year, or enter its counts.',
            { name, year, last },
          );
    yield problem('eliminated-late', field, message);
  }
  for (const counted of recordedYears(result)) {
    const count = result.centres[counted]?.[power] ?? 0;
    if (counted >= year && count > 0) {
      yield problem(
        'eliminated-alive',
        field,
        say(
          '{name} is marked as out in {year}, but has {count, plural, one {# centre} other {# centres}} in {counted}. Correct one of the two.',
          {
            name,
            year,
            count,
            counted,
          },
        ),
      );
    } else if (counted < year && count === 0) {
      yield problem(
        'eliminated-earlier',
        field,
        say(
          '{name} is marked as out in {year}, but already has no centres in {counted}. Correct one of the two.',
          { name, year, counted },
        ),
      );
    }
  }
}

function* endingFaults(result: BoardResult, variant: Variant): Generator<Problem> {
  const ending = statedEnding(result, variant);
  if (!ending) return;
  const counts = lastCounts(result);
  if (!counts) {
    yield problem(
      'ending-without-counts',
      'ending',
      say('A board cannot end without centre counts. Enter the last year’s counts.'),
    );
    return;
  }
  const winner = soloist(counts, variant);
  if (winner && ending.type !== 'solo') {
    yield problem(
      'solo-ignored',
      'ending',
      say('{power} has {centres} centres, which is a solo. Choose that ending, or correct the count.', {
        power: powerName(variant, winner),
        centres: counts[winner] ?? 0,
      }),
    );
  }
  if (!winner && ending.type === 'solo') {
    const cause =
      variant.winningCount === null
        ? say('In {variant}, no number of centres wins the game.', { variant: named(variant.name) })
        : say('Nobody has the {winningCount} centres that a solo needs.', {
            winningCount: variant.winningCount,
          });
    yield problem(
      'solo-short',
      'ending',
      sentences(cause, say('Correct the counts, or record a concession.')),
    );
  }
  if (ending.type === 'concession') yield* partyFaults([ending.power], ending.type, counts, variant);
  if (ending.type === 'win') {
    // A rotating winner is named by a country that they have left, and which may since have gone out.
    yield* partyFaults(ending.powers, ending.type, variant.rotation ? {} : counts, variant);
    yield* winFaults(ending.powers, counts, variant);
  }
  if (ending.type === 'draw') {
    yield* partyFaults(ending.powers, ending.type, counts, variant);
    if (ending.powers.length < 2) {
      yield problem(
        'draw-of-one',
        'ending',
        say('A draw needs two powers or more. Name them all, or record a concession.'),
      );
    }
  }
}

const OUT_OF_ENDING = {
  concession: (name: Message) => say('{name} is out, so the game cannot be conceded to it.', { name }),
  win: (name: Message) => say('{name} is out and cannot win.', { name }),
  draw: (name: Message) => say('{name} is out and cannot share in a draw.', { name }),
};

function* partyFaults(
  powers: readonly Power[],
  ending: keyof typeof OUT_OF_ENDING,
  counts: Counts,
  variant: Variant,
): Generator<Problem> {
  for (const [index, power] of powers.entries()) {
    const name = powerName(variant, power);
    if (!sideOf(variant, power)) yield unknownPower(power, 'ending', variant);
    if (counts[power] === 0) {
      yield problem(
        'eliminated-in-ending',
        'ending',
        sentences(OUT_OF_ENDING[ending](name), say('Leave it out, or correct its count.')),
      );
    }
    if (powers.indexOf(power) < index)
      yield problem('named-twice', 'ending', say('{name} is named twice. Name it once.', { name }));
  }
}
