import {
  accept,
  type Checked,
  type Problem,
  problem,
  type Refusal,
  refuse,
} from '../../diplomacy/problem.ts';
import type { Sheet } from '../../tournament/importing/sheet.ts';
import { versionOf } from '../../tournament/version.ts';
import { say, sentences } from '../../words/message.ts';
import type { Layout } from './columns.ts';
import type { Grid } from './grid.ts';
import { guessLayout } from './layout.ts';
import { readSheet } from './reading.ts';
import type { Assumptions } from './seat-record.ts';
import { readTable, type Table } from './sheet.ts';
import { withSignUpRoles } from './sign-up.ts';

// From a file to what it says. The server does all of this in its worker thread.

/** Of one kind. After these, the rest are counted. */
const MOST_WARNINGS = 8;
const ROWS_SHOWN = 12;
const NAMES_SAMPLED = 6;

export interface SheetRequest {
  /** A file, or pasted text. */
  readonly given: Uint8Array | string;
  readonly assumed: Assumptions;
  /** The director's choices, each in place of a guess. */
  readonly encoding?: string | null | undefined;
  readonly layout?: Layout | null;
}

export interface Interpretation extends Omit<Table, 'grid'> {
  /** The top of the table, down to a few rows of data. */
  readonly head: Grid;
  readonly layout: Layout;
  /** The cells by which to judge the encoding. */
  readonly accented: readonly string[];
  /** A refusal here may be mended by another layout. */
  readonly sheet: Checked<Sheet>;
}

export async function interpretSheet({
  given,
  assumed,
  encoding,
  layout: chosen,
}: SheetRequest): Promise<Checked<Interpretation>> {
  const table = await readTable(given, assumed.variant, encoding ?? null);
  if (!table.ok) return table;
  const { grid, ...about } = table.value;
  const usual = guessLayout(grid);
  const guess = { ...usual, layout: withSignUpRoles(grid, usual.layout, assumed.signUp) };
  const layout = chosen
    ? { ...chosen, roles: guess.layout.roles.map((_, column) => chosen.roles[column] ?? 'ignored') }
    : guess.layout;
  const guesses = versionOf(layout) === versionOf(guess.layout) ? guess.warnings : [];
  const sheet = readSheet(grid, layout, assumed);
  const cells = about.encoding ? grid.slice(layout.start).flatMap((row) => row.cells) : [];
  return accept({
    ...about,
    head: grid.slice(0, layout.start + ROWS_SHOWN),
    layout,
    accented: [...new Set(cells.filter((cell) => /[^ -~]/.test(cell)))]
      .slice(0, NAMES_SAMPLED)
      .map((cell) => cell.slice(0, 40)),
    sheet: sheet.ok
      ? accept(sheet.value, abridged([...table.warnings, ...guesses, ...sheet.warnings]))
      : withUnreadLine(sheet, table.warnings),
  });
}

/** A seat that seems to be missing from a report may be a line that could not be read. */
function withUnreadLine({ problem }: Refusal, warnings: readonly Problem[]): Refusal {
  const unread = warnings.find(({ code }) => code === 'unread-line');
  return refuse(problem.code, problem.field, sentences(problem.message, unread?.message));
}

function abridged(warnings: readonly Problem[]): Problem[] {
  return [...new Set(warnings.map(({ code }) => code))].flatMap((code) => {
    const alike = warnings.filter((warning) => warning.code === code);
    const count = alike.length - MOST_WARNINGS;
    const more = say('The same is true of {count, plural, one {# more row} other {# more rows}}.', { count });
    return count > 0 ? [...alike.slice(0, MOST_WARNINGS), problem(code, 'file', more)] : alike;
  });
}
