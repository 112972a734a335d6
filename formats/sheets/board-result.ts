import { accept, type Checked } from '../../diplomacy/problem.ts';
import { type BoardResult, type Counts, NO_RESULT } from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import { type Power, powerName, type Variant } from '../../diplomacy/variant.ts';
import { say, sentences } from '../../words/message.ts';
import { parseWhole } from './cells.ts';
import { endingFrom } from './endings.ts';
import { rowRefusal } from './grid.ts';
import type { SheetRecord } from './records.ts';
import type { Assumptions, SeatRecord } from './seat-record.ts';

/** The result that one board's rows spell out. */
export function resultOf(
  seats: readonly [SeatRecord, ...SeatRecord[]],
  assumed: Assumptions,
): Checked<BoardResult> {
  const unreadable = firstUnreadable(seats);
  if (unreadable) return unreadable;
  const year = finalYearOf(seats, assumed);
  if (!year.ok) return year;
  const centres = countsOf(seats, year.value, assumed.variant);
  if (!centres.ok) return centres;
  if (Object.keys(centres.value).length === 0) return accept(NO_RESULT);
  const eliminated = seats.flatMap(({ power, cell }) => {
    const lastPlayed = parseWhole(cell('centres')) === 0 ? parseWhole(cell('year')) : null;
    const out = yearOut(cell) ?? (lastPlayed !== null && lastPlayed < year.value ? lastPlayed : null);
    return out === null ? [] : [[power, out]];
  });
  const counted = { centres: centres.value, eliminated: Object.fromEntries(eliminated), ending: null };
  const ending = endingFrom(seats, counted, assumed);
  const checked = checkResult({ ...counted, ending: ending.value }, assumed.variant);
  return checked.ok
    ? accept(checked.value, ending.warnings)
    : rowRefusal(
        seats[0].row,
        checked.problem.code,
        sentences(say('The board that starts here has a mistake.'), checked.problem.message),
      );
}

/** From its own column, or from a result such as "Elim 1904". */
function yearOut(cell: SheetRecord['cell']): number | null {
  const [, year] = /^(?:e|elim\w*|out)\W*(?:in )?(\d{4})\W*$/i.exec(cell('outcome')) ?? [];
  return parseWhole(cell('eliminated')) ?? (year ? Number(year) : null);
}

function firstUnreadable(seats: readonly SeatRecord[]): Checked<never> | null {
  for (const { row, cell, byYear } of seats) {
    const numbers = [cell('centres'), cell('year'), cell('eliminated'), ...byYear.map((count) => count.cell)];
    const bad = numbers.find((text) => Number.isNaN(parseWhole(text)));
    if (bad !== undefined)
      return rowRefusal(
        row,
        'not-a-number',
        say('“{cell}” is not a whole number. Write centres and years in digits.', { cell: bad }),
      );
  }
  return null;
}

/** A power that went out may give its own last year. Everyone else must agree. */
function finalYearOf(seats: readonly SeatRecord[], { finalYear }: Assumptions): Checked<number> {
  const given = seats.flatMap(({ cell }) => parseWhole(cell('year')) ?? []);
  const counted = seats.flatMap(({ byYear }) =>
    byYear.filter(({ cell }) => parseWhole(cell) !== null).map(({ year }) => year),
  );
  const year = Math.max(...(given.length > 0 ? given : counted.length > 0 ? counted : [finalYear]));
  const odd = seats.find(
    ({ cell }) => (parseWhole(cell('year')) ?? year) !== year && parseWhole(cell('centres')) !== 0,
  );
  return odd
    ? rowRefusal(
        odd.row,
        'years-differ',
        say('The final year is {cell} here, but {year} in other rows of this board. Correct one of them.', {
          cell: odd.cell('year'),
          year,
        }),
      )
    : accept(year);
}

function countsOf(
  seats: readonly SeatRecord[],
  finalYear: number,
  variant: Variant,
): Checked<Record<number, Counts>> {
  const centres: Record<number, Record<Power, number>> = {};
  for (const { row, power, cell, byYear } of seats) {
    for (const { year, cell: text } of [...byYear, { year: finalYear, cell: cell('centres') }]) {
      const count = parseWhole(text);
      if (count === null) continue;
      if ((centres[year]?.[power] ?? count) !== count)
        return rowRefusal(
          row,
          'counts-differ',
          say('The final count differs from the count in the column {year}. Correct one of them.', { year }),
        );
      centres[year] = { ...centres[year], [power]: count };
    }
  }
  // People stop writing a power's counts once it is out.
  const out = new Set<Power>();
  for (const [year, counts] of Object.entries(centres)) {
    for (const { row, power, cell } of seats) {
      if (out.has(power) || (yearOut(cell) ?? Number.POSITIVE_INFINITY) <= Number(year)) counts[power] ??= 0;
      if (counts[power] === undefined)
        return rowRefusal(
          row,
          'missing-count',
          say('{power} has no count for {year}. Enter one, or 0 if it was eliminated.', {
            power: powerName(variant, power),
            year,
          }),
        );
      if (counts[power] === 0) out.add(power);
    }
  }
  return accept(centres);
}
