import { foldName } from '../../diplomacy/names.ts';
import { accept, type Checked, problem, refuse } from '../../diplomacy/problem.ts';
import { listOf, say } from '../../words/message.ts';
import { parseNumbered } from './cells.ts';
import type { SheetRecord } from './records.ts';

// A spreadsheet turns the board name "2-1" into 1 February or 2 January, as its language has it.

/** The month, then the other number. For a date in digits alone, as they are written. */
type Figures = readonly [number, number];

const MONTHS = [
  /^(jan|gen|ene)/,
  /^(feb|fev)/,
  /^(mar|mrz)/,
  /^(apr|avr|abr)/,
  /^(may|mai|mag)/,
  /^(jun|juin|giu)/,
  /^(jul|juil|lug)/,
  /^(aug|aou|ago)/,
  /^(sep|set)/,
  /^(oct|okt|ott)/,
  /^nov/,
  /^(dec|dez|dic)/,
];
/** Day 0 of a spreadsheet's calendar. */
const EPOCH = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;

/** The name that each such date was, if the column of boards holds any. */
export function undatedBoards(records: readonly SheetRecord[]): Checked<ReadonlyMap<string, string>> {
  const cells = [...new Set(records.map(({ cell }) => cell('board')))];
  const dates = new Map(cells.flatMap((cell) => figuresIn(cell).map((figures) => [cell, figures] as const)));
  const readings = [
    dates,
    new Map([...dates].map(([cell, [first, second]]): [string, Figures] => [cell, [second, first]])),
  ].filter((reading) => isNumbering(reading, records));
  const [best, other] = readings
    .map((reading) => ({ reading, clashes: clashesIn(reading, records) }))
    .sort((a, b) => a.clashes - b.clashes);
  const [first] = dates.keys();
  if (!best || first === undefined) return accept(new Map());
  const names = new Map([...best.reading].map(([cell, figures]) => [cell, figures.join('-')]));
  if (
    other?.clashes === best.clashes &&
    [...other.reading].some(([cell, figures]) => names.get(cell) !== figures.join('-'))
  )
    return refuse(
      'dated-boards',
      'file',
      say(
        'The spreadsheet has turned board names such as 1-2 into dates such as “{cell}”, and their rounds cannot be told. Add a column headed “Round”.',
        { cell: first },
      ),
    );
  const restored = say(
    'The spreadsheet had turned board names into dates, and they were turned back: {boards}.',
    {
      boards: listOf([...names].slice(0, 4).map(([cell, name]) => say('“{cell}” is {name}', { cell, name }))),
    },
  );
  return accept(names, [problem('dated-boards', 'file', restored)]);
}

/** One, or none for a cell that is no date. */
function figuresIn(cell: string): Figures[] {
  const text = /^[45]\d{4}$/.test(cell)
    ? new Date(EPOCH + Number(cell) * DAY_MS).toISOString().slice(0, 10)
    : cell;
  const [, first, second] =
    /^\d{4}[-/](\d\d?)[-/](\d\d?)\b/.exec(text) ??
    /^(\d\d?)[-./](\d\d?)[-./]\d\d(?:\d\d)?\b/.exec(text) ??
    [];
  if (first) return [[Number(first), Number(second)]];
  const [, before, word = '', after] =
    /^(?:(\d\d?) ?)?([a-z]{3,9})(?: (\d\d?))?(?: \d{4})?$/.exec(foldName(text)) ?? [];
  const month = MONTHS.findIndex((pattern) => pattern.test(word)) + 1;
  return month && (before ?? after) ? [[month, Number(before ?? after)]] : [];
}

/** It agrees with a column of rounds, or else each round has a board 1. The dates of club nights do neither. */
function isNumbering(reading: ReadonlyMap<string, Figures>, records: readonly SheetRecord[]): boolean {
  const dated = records.filter(({ cell }) => reading.has(cell('board')) && cell('round'));
  if (dated.length > 0)
    return dated.every(({ cell }) => reading.get(cell('board'))?.[0] === parseNumbered(cell('round')));
  const boards = [...reading.values()];
  const opened = new Set(boards.filter(([, board]) => board === 1).map(([round]) => round));
  return boards.every(([round]) => opened.has(round));
}

/** How often someone would play twice in one round. */
function clashesIn(reading: ReadonlyMap<string, Figures>, records: readonly SheetRecord[]): number {
  let round: number | undefined;
  const seats = records.map(({ cell }) => {
    round = cell('board') ? reading.get(cell('board'))?.[0] : round;
    return foldName([round, cell('name'), cell('first-name'), cell('last-name')].join(' '));
  });
  return seats.length - new Set(seats).size;
}
