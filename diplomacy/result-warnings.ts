import { named, say } from '../words/message.ts';
import { winWarnings } from './confirmed-win.ts';
import { type Problem, problem } from './problem.ts';
import { type BoardResult, type Counts, lastCounts, recordedYears, totalCentres } from './result.ts';
import { byPower, homeCentreTotal, isCountYear, type Variant } from './variant.ts';

/** Neutral centres are nearly always gone by the third count. */
const COUNTS_TO_TAKE_NEUTRALS = 3;
const LIKELY_NEUTRALS = 2;

/** What looks like a slip in a possible result. The table may have played it so. */
export function resultWarnings(result: BoardResult, variant: Variant): Problem[] {
  const warnings: Problem[] = [];
  const startIsKnown = homeCentreTotal(variant) > 0;
  let earlier = variant.firstCountYear - variant.yearsBetweenCounts;
  let before: Counts | null = startIsKnown ? openingCounts(variant) : null;
  for (const year of recordedYears(result)) {
    const counts = result.centres[year] ?? {};
    if (before) warnings.push(...changeWarnings(before, earlier, counts, year, variant));
    if (startIsKnown) warnings.push(...neutralWarnings(counts, year, variant));
    if (!isCountYear(variant, year)) warnings.push(offCalendar(year, variant));
    before = counts;
    earlier = year;
  }
  if (result.ending?.type === 'win') {
    warnings.push(...winWarnings(result.ending.powers, lastCounts(result) ?? {}, variant));
  }
  return warnings;
}

function offCalendar(year: number, { name, firstCountYear, yearsBetweenCounts }: Variant): Problem {
  return problem(
    'off-calendar',
    `centres.${year}`,
    say('{name} counts centres in {first}, {second} and so on, but not in {year}. Check the year.', {
      name: named(name),
      first: firstCountYear,
      second: firstCountYear + yearsBetweenCounts,
      year,
    }),
  );
}

function openingCounts(variant: Variant): Counts {
  return byPower(variant, (power) => variant.sides.find((side) => side.id === power)?.homeCentres ?? 0);
}

function* changeWarnings(
  before: Counts,
  earlier: number,
  counts: Counts,
  year: number,
  variant: Variant,
): Generator<Problem> {
  const countsPassed = (year - earlier) / variant.yearsBetweenCounts;
  for (const { id, name } of variant.sides) {
    const from = before[id] ?? 0;
    const to = counts[id] ?? 0;
    if (to > from * 2 ** Math.max(countsPassed, 1)) {
      yield problem(
        'more-than-doubled',
        `centres.${year}.${id}`,
        say(
          '{name} goes from {from} to {to} centres by {year}, more than doubling in a year. Check the count.',
          { name: named(name), from, to, year },
        ),
      );
    }
  }
  if (totalCentres(counts) < totalCentres(before)) {
    yield problem(
      'total-falls',
      `centres.${year}`,
      say(
        'The board’s total falls from {from} to {to} in {year}, but a centre never becomes neutral again. Check the counts.',
        { from: totalCentres(before), to: totalCentres(counts), year },
      ),
    );
  }
}

function* neutralWarnings(counts: Counts, year: number, variant: Variant): Generator<Problem> {
  const neutrals = variant.centreTotal - totalCentres(counts);
  const countsMade = (year - variant.firstCountYear) / variant.yearsBetweenCounts + 1;
  if (countsMade >= COUNTS_TO_TAKE_NEUTRALS && neutrals > LIKELY_NEUTRALS) {
    yield problem(
      'many-neutrals',
      `centres.${year}`,
      say('{neutrals} centres are still neutral in {year}. Check that none was missed.', { neutrals, year }),
    );
  }
}
