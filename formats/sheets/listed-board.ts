import { foldName } from '../../diplomacy/names.ts';
import { accept, type Checked, type Refusal } from '../../diplomacy/problem.ts';
import { NO_RESULT } from '../../diplomacy/result.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { CREDITS } from '../../tournament/board.ts';
import type { Listed, ListedBoard, ListedSeat } from '../../tournament/importing/sheet.ts';
import { SELECTION_METHOD_IDS } from '../../tournament/rules.ts';
import { anyOf, say } from '../../words/message.ts';
import { parseYesOrNo } from './answers.ts';
import { type ReadResult, resultOf } from './board-result.ts';
import type { BoardRows, SeatRow } from './board-rows.ts';
import { parseDecimal, parseWhole, parseYear } from './cells.ts';
import { rowRefusal } from './grid.ts';
import type { Role } from './headings.ts';
import type { SheetRecord } from './records.ts';
import type { Assumptions } from './seat-record.ts';

// One board, from its rows.

export function listedBoard(
  { round, label, variant, seats }: BoardRows,
  usual: Assumptions,
): Checked<ListedBoard> {
  const assumed = { ...usual, variant, finalYear: variant.id === usual.variant.id ? usual.finalYear : null };
  const rows = seats.flatMap(({ record, later }) => [record, ...later.map((each) => each.record)]);
  const unreadable = firstUnreadable(rows, variant);
  if (unreadable) return unreadable;
  const result = resultOfRows(seats, assumed);
  if (!result.ok) return result;
  // A board's own setting may stand in any of its rows.
  const setting = (role: Role): string => rows.find(({ cell }) => cell(role))?.cell(role) ?? '';
  const inOrder = (role: Role): Listed[] =>
    seats
      .filter(({ record }) => record.cell(role))
      .sort((a, b) => Number(a.record.cell(role)) - Number(b.record.cell(role)))
      .flatMap(({ player }) => player ?? []);
  const decides = parseDecimal(setting('decides'));
  const method = SELECTION_METHOD_IDS.find((id) => id === setting('selection')) ?? 'french';
  const isSideGame = parseYesOrNo(setting('side-game'));
  const board: ListedBoard = {
    round,
    label,
    variant,
    seats: seats.map((seat) => listedSeat(seat, variant)),
    ...result.value,
    scoring: setting('scoring') || null,
    multiplier: parseDecimal(setting('multiplier')),
    counts: isSideGame === null ? null : !isSideGame,
    top: decides === null ? null : { decides, method, seeds: inOrder('seed'), pickOrder: inOrder('pick') },
  };
  return accept(board, result.warnings);
}

function resultOfRows(seats: readonly SeatRow[], assumed: Assumptions): Checked<ReadResult> {
  const [first, ...others] = seats.flatMap(({ record, power }) =>
    power === null ? [] : [{ ...record, power }],
  );
  const awaiting = seats.find(({ power }) => power === null);
  const isCounted = seats.some(({ record }) =>
    [record.cell('centres'), ...record.byYear.map(({ cell }) => cell)].some(parseWhole),
  );
  if (awaiting && isCounted)
    return rowRefusal(
      awaiting.record.row,
      'no-power',
      say('This board has counts, but this row has no power. Fill it in.'),
    );
  return first && isCounted
    ? resultOf([first, ...others], assumed)
    : accept({ result: NO_RESULT, isYearAssumed: false });
}

function listedSeat({ record: { cell }, power, player, later }: SeatRow, variant: Variant): ListedSeat {
  const [set, score] = [parseDecimal(cell('override')), parseDecimal(cell('score'))];
  const second = foldName(cell('paired-with'));
  return {
    power,
    player,
    replacements: later.map(({ record, player }) => ({
      player,
      year: parseYear(record.cell('from-year'), variant) ?? variant.firstYear,
      credit: CREDITS.find((credit) => credit === record.cell('credit').toLowerCase()) ?? 'starter',
    })),
    pairedWith: variant.pairing?.countries.find(({ name }) => foldName(name) === second)?.id ?? null,
    override: set === null ? null : { score: set, reason: cell('reason') },
    score: Number.isNaN(score) ? null : score,
  };
}

function firstUnreadable(rows: readonly SheetRecord[], variant: Variant): Refusal | null {
  for (const { row, cell, byYear } of rows) {
    const bad = [
      ...[
        cell('centres'),
        cell('seed'),
        cell('pick'),
        cell('decides'),
        ...byYear.map((count) => count.cell),
      ].filter((text) => Number.isNaN(parseWhole(text))),
      ...[cell('year'), cell('eliminated'), cell('from-year')].filter((text) =>
        Number.isNaN(parseYear(text, variant)),
      ),
    ][0];
    if (bad !== undefined)
      return rowRefusal(
        row,
        'not-a-number',
        say('“{cell}” is not a whole number. Write centres and years in digits.', { cell: bad }),
      );
    const odd = [cell('override'), cell('multiplier')].find((text) => Number.isNaN(parseDecimal(text)));
    if (odd !== undefined)
      return rowRefusal(
        row,
        'not-a-number',
        say('“{cell}” is not a number. Write it in digits.', { cell: odd }),
      );
    if (cell('from-year') && !CREDITS.some((credit) => credit === cell('credit').toLowerCase()))
      return rowRefusal(
        row,
        'no-credit',
        say('A replacement needs one of these under “Credit”, to say whose game it is: {credits}.', {
          credits: anyOf(CREDITS),
        }),
      );
  }
  return null;
}
