import { accept, type Checked } from '../../diplomacy/problem.ts';
import type { Counts } from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import { type Power, powerName, type Variant } from '../../diplomacy/variant.ts';
import type { ListedBoard } from '../../tournament/importing/sheet.ts';
import { say, sentences } from '../../words/message.ts';
import { parseWhole, parseYear } from './cells.ts';
import { endingFrom } from './endings.ts';
import { rowRefusal } from './grid.ts';
import type { SheetRecord } from './records.ts';
import { type Assumptions, assumedYear, type SeatRecord } from './seat-record.ts';

export type ReadResult = Pick<ListedBoard, 'result' | 'isYearAssumed'>;

type Seats = readonly [SeatRecord, ...SeatRecord[]];

/** The result that one board's rows spell out. */
export function resultOf(seats: Seats, assumed: Assumptions): Checked<ReadResult> {
  const { variant } = assumed;
  const given = finalYearOf(seats, variant);
  if (!given.ok) return given;
  const outs = seats.flatMap(({ power, cell }): [Power, number][] => {
    const lastPlayed = parseWhole(cell('centres')) === 0 ? parseYear(cell('year'), variant) : null;
    const out = yearOut(cell, variant) ?? (lastPlayed === given.value ? null : lastPlayed);
    return out === null ? [] : [[power, out]];
  });
  const year = given.value ?? Math.max(assumedYear(assumed), ...outs.map(([, out]) => out));
  const centres = countsOf(seats, year, variant);
  if (!centres.ok) return centres;
  const counted = { centres: centres.value, eliminated: Object.fromEntries(outs), ending: null };
  const ending = endingFrom(seats, counted, assumed);
  const checked = checkResult({ ...counted, ending: ending.value }, variant);
  return checked.ok
    ? accept({ result: checked.value, isYearAssumed: given.value === null }, ending.warnings)
    : rowRefusal(
        seats[0].row,
        checked.problem.code,
        sentences(say('The board that starts here has a mistake.'), checked.problem.message),
      );
}

/** From its own column, or from a result such as "Elim 1904". */
function yearOut(cell: SheetRecord['cell'], variant: Variant): number | null {
  const [, year = ''] = /^(?:e|elim[a-z]*|out)\W*(?:in )?(\d{4}|\d\d)\W*$/i.exec(cell('outcome')) ?? [];
  return parseYear(cell('eliminated'), variant) ?? parseYear(year, variant);
}

/** The years in which anyone has a centre. Programs fill the later columns with 0. */
function yearsPlayed(seats: Seats): Set<number> {
  return new Set(
    seats.flatMap(({ byYear }) => byYear.filter(({ cell }) => parseWhole(cell)).map(({ year }) => year)),
  );
}

/** A power that went out may give its own last year. Everyone else must agree. Null if nobody says. */
function finalYearOf(seats: Seats, variant: Variant): Checked<number | null> {
  const dated = seats.filter(({ cell }) => parseYear(cell('year'), variant) !== null);
  const surviving = dated.filter(({ cell }) => parseWhole(cell('centres')) !== 0);
  // A year in the first row alone is a merged cell, which speaks for the whole board.
  const speaking = dated.length === 1 && dated[0] === seats[0] ? dated : surviving;
  const given = speaking.flatMap(({ cell }) => parseYear(cell('year'), variant) ?? []);
  const year = Math.max(...(given.length > 0 ? given : yearsPlayed(seats)));
  const odd = surviving.find(({ cell }) => parseYear(cell('year'), variant) !== year);
  return odd
    ? rowRefusal(
        odd.row,
        'years-differ',
        say('The final year is {cell} here, but {year} in other rows of this board. Correct one of them.', {
          cell: odd.cell('year'),
          year,
        }),
      )
    : accept(Number.isFinite(year) ? year : null);
}

function countsOf(seats: Seats, finalYear: number, variant: Variant): Checked<Record<number, Counts>> {
  const centres: Record<number, Record<Power, number>> = {};
  const played = yearsPlayed(seats);
  for (const { row, power, cell, byYear } of seats) {
    for (const { year, cell: text } of [
      ...byYear.filter(({ year }) => played.has(year)),
      { year: finalYear, cell: cell('centres') },
    ]) {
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
      if (out.has(power) || (yearOut(cell, variant) ?? Number.POSITIVE_INFINITY) <= Number(year))
        counts[power] ??= 0;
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
