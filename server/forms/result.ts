// A board's result as form fields, in both directions.

import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import {
  type BoardResult,
  type Counts,
  type Ending,
  recordedYears,
  statedEnding,
  survivors,
  totalCentres,
} from '../../diplomacy/result.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { fullYear, type Power, powerName, powersOf } from '../../diplomacy/variant.ts';
import { type Message, say } from '../../words/message.ts';
import { field, readField } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import { labelled } from '../presenters/choices.ts';
import { type Chip, chipsOf, powerChoices } from '../presenters/power.ts';
import type { Choice } from '../rendering/tags.ts';

export interface CountCell {
  readonly name: string;
  readonly label: Message;
  readonly value: number | null;
  /** What a refusal calls it. */
  readonly field?: string;
  readonly focused?: boolean;
}

interface CountRow {
  readonly yearName: string;
  readonly year: number | null;
  readonly yearFocused?: boolean;
  readonly total: number | null;
  readonly cells: readonly CountCell[];
}

export interface CountsGrid {
  readonly chips: readonly Chip[];
  readonly centreTotal: number;
  readonly rows: readonly CountRow[];
}

export interface EndingFields {
  readonly endings: readonly Choice[];
  readonly ending: Ending['type'] | '';
  readonly powers: readonly Choice[];
  readonly drawn: readonly Power[];
  readonly conceded: Power;
  readonly winners: readonly Power[];
  /** Of a win that the director may confirm here. */
  readonly conditions: Message | null;
}

export interface ResultFields extends CountsGrid, EndingFields {
  readonly eliminations: readonly Pick<CountCell, 'name' | 'label' | 'value'>[];
  readonly hasEliminations: boolean;
}

const COUNT = field.optional(field.number);

const ENDING_FORM = {
  ending: field.optional(field.choice(['time', 'draw', 'concession', 'solo', 'win'])),
  winners: field.all,
  drawn: field.all,
  conceded: field.raw,
};

const ENDINGS = {
  '': say('Still in play'),
  time: say('Time called'),
  draw: say('Draw'),
  concession: say('Concession'),
};

/** One more than the years that a game may have. */
const MOST_ROWS = 202;

function rowCount(form: Form): number {
  let rows = 0;
  while (rows < MOST_ROWS && form.has(`year.${rows}`)) rows++;
  return rows;
}

/** Null for a blank, or for what is no number. */
function yearOf(form: Form, row: number, variant: Variant): number | null {
  const year = readField(field.number, form.all(`year.${row}`));
  return year.ok ? fullYear(year.value, variant) : null;
}

/** Reads one number for each power from fields named `PREFIX.POWER`. A blank is left out, for the check to name. */
export function readByPower(form: Form, prefix: string, variant: Variant): Checked<Counts> {
  const counts: Record<Power, number> = {};
  for (const power of powersOf(variant)) {
    const name = `${prefix}.${power}`;
    const count = readField(COUNT, form.all(name));
    if (!count.ok) {
      const values = { typed: form.raw(name).trim(), power: powerName(variant, power) };
      return refuse(
        'not-a-number',
        name,
        say('“{typed}” for {power} is not a number. Type digits only.', values),
      );
    }
    if (count.value !== null) counts[power] = count.value;
  }
  return accept(counts);
}

export function readResult(form: Form, variant: Variant): Checked<BoardResult> {
  const centres: Record<number, Counts> = {};
  for (let row = 0; row < rowCount(form); row++) {
    const counts = readByPower(form, `count.${row}`, variant);
    if (!counts.ok) return counts;
    if (Object.keys(counts.value).length === 0) continue;
    const year = yearOf(form, row, variant);
    if (year === null || !Number.isInteger(year)) {
      return refuse(
        'year',
        `year.${row}`,
        say('Those counts need a year. Type it, such as {year}.', {
          year: variant.firstCountYear + 6 * variant.yearsBetweenCounts,
        }),
      );
    }
    if (centres[year])
      return refuse(
        'year-twice',
        `year.${row}`,
        say('There are two rows for {year}. Correct one year, or clear its counts.', { year }),
      );
    centres[year] = counts.value;
  }
  const eliminated = readEliminations(form, variant);
  if (!eliminated.ok) return eliminated;
  const result = { centres, eliminated: eliminated.value, ending: null };
  const ending = readEnding(form, result, variant);
  return ending.ok ? accept({ ...result, ending: ending.value }) : ending;
}

export function readEliminations(form: Form, variant: Variant): Checked<Counts> {
  const typed = readByPower(form, 'eliminated', variant);
  if (!typed.ok) return typed;
  return accept(
    Object.fromEntries(Object.entries(typed.value).map(([power, year]) => [power, fullYear(year, variant)])),
  );
}

export function readEnding(form: Form, result: BoardResult, variant: Variant): Checked<Ending | null> {
  const typed = form.read(ENDING_FORM);
  if (!typed.ok) return typed;
  const { ending: type, winners, drawn, conceded } = typed.value;
  if (type === null) return accept(null);
  if (type === 'win') return accept({ type, powers: winners });
  if (type === 'draw') return accept({ type, powers: drawn.length > 0 ? drawn : survivors(result, variant) });
  if (type !== 'concession') return accept({ type });
  return conceded
    ? accept({ type, power: conceded })
    : refuse('no-winner', 'conceded', say('A concession goes to one power. Choose which.'));
}

/** A table cannot report a win that only the director may confirm. */
export function endingFields(result: BoardResult, variant: Variant, mayConfirm = true): EndingFields {
  // Where players rotate, a win comes from the points and is never typed.
  const ending = variant.rotation && result.ending?.type === 'win' ? null : statedEnding(result, variant);
  const confirmedWin = mayConfirm && !variant.rotation ? variant.confirmedWin : undefined;
  return {
    endings: labelled({
      ...ENDINGS,
      ...(variant.winningCount === null ? {} : { solo: say('Solo') }),
      ...(confirmedWin ? { win: say('Win that you confirm') } : {}),
    }),
    conditions: confirmedWin?.conditions ?? null,
    winners: ending?.type === 'win' ? ending.powers : [],
    ending: ending?.type ?? '',
    powers: powerChoices(variant),
    drawn: ending?.type === 'draw' ? ending.powers : [],
    conceded: ending?.type === 'concession' ? ending.power : '',
  };
}

/** The boxes for one year's counts, which `readByPower` reads under `count`. */
export function countCells(variant: Variant, counts: Counts | null): CountCell[] {
  return chipsOf(variant).map(({ id, name }) => ({
    name: `count.${id}`,
    label: say('{power}’s centres', { power: name }),
    value: counts?.[id] ?? null,
  }));
}

interface Row {
  readonly year: number | null;
  /** The year whose stored counts it showed, should the year have been retyped. */
  readonly storedAs: number | null;
}

function byYear(a: number | null, b: number | null): number {
  return (a ?? Number.MAX_SAFE_INTEGER) - (b ?? Number.MAX_SAFE_INTEGER);
}

/** The stored years, and a blank row for each of `moreYears`. A form that comes back keeps its own rows too. */
export function resultFields(
  result: BoardResult,
  variant: Variant,
  moreYears: readonly (number | null)[],
  sent: Form,
): ResultFields {
  const chips = chipsOf(variant);
  const stored = recordedYears(result);
  const listed = [...stored, ...moreYears.filter((year) => year === null || !stored.includes(year))].sort(
    byYear,
  );
  const typed = Array.from({ length: rowCount(sent) }, (_, row): Row => {
    const shown = sent.shown(`year.${row}`);
    const year = yearOf(sent, row, variant) || null;
    return { year, storedAs: shown?.[0] ? Number(shown[0]) : year };
  });
  const isTyped = (year: number | null): boolean =>
    typed.some((row) => row.year === year || (year !== null && row.storedAs === year));
  const added = listed.filter((year) => !isTyped(year)).map((year): Row => ({ year, storedAs: year }));
  const years = [...typed, ...added];
  // A board that has ended is opened to correct its last counts.
  const startingRow = result.ending
    ? listed.indexOf(stored.at(-1) ?? null)
    : listed.findIndex((year) => year === null || year > (stored.at(-1) ?? 0));
  const rows = years
    .map(({ year, storedAs }, row) => {
      const counts = storedAs === null ? undefined : result.centres[storedAs];
      const focused = row === startingRow && typed.length === 0;
      return {
        yearName: `year.${row}`,
        year: storedAs,
        order: year,
        yearFocused: focused && year === null,
        total: counts ? totalCentres(counts) : null,
        cells: chips.map(({ id, name }, column) => ({
          name: `count.${row}.${id}`,
          field: `centres.${year}.${id}`,
          label: say('{power}’s centres, row {row}', { power: name, row: row + 1 }),
          value: counts?.[id] ?? null,
          focused: focused && year !== null && column === 0,
        })),
      };
    })
    .sort((a, b) => byYear(a.order, b.order));
  const eliminations = chips.map((chip) => ({
    name: `eliminated.${chip.id}`,
    label: chip.name,
    value: result.eliminated[chip.id] ?? null,
  }));
  return {
    chips,
    rows,
    eliminations,
    hasEliminations: Object.keys(result.eliminated).length > 0,
    centreTotal: variant.centreTotal,
    ...endingFields(result, variant),
  };
}
