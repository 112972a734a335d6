import { type Problem, problem } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { EMAIL } from './cells.ts';
import { type Grid, type SheetRow, widthOf } from './grid.ts';
import { type Meaning, meaningOf, type Role } from './headings.ts';

/** Where the table starts and what each column holds. It is a guess, which the director may correct. */
export interface Layout {
  /** The index in the grid of the first row of data. */
  readonly start: number;
  readonly roles: readonly Role[];
}

interface Guess {
  readonly layout: Layout;
  readonly hasHeader: boolean;
  readonly warnings: readonly Problem[];
}

const ROWS_SEARCHED_FOR_HEADER = 25;
const NAME_ROLES: readonly Role[] = ['name', 'first-name', 'last-name'];
const TITLE =
  /:$|\b(19|20)\d\d\b|\b(players?|list|entries|entrants|tournament|tournoi|turnier|torneo|championship|registrations?|sign-?ups?)\b/i;

export function guessLayout(grid: Grid): Guess {
  const scores = grid
    .slice(0, ROWS_SEARCHED_FOR_HEADER)
    .map((row, index) => headerScore(row, grid[index + 1]));
  const best = Math.max(0, ...scores);
  const header = best > 0 ? grid[scores.indexOf(best)] : undefined;
  if (!header) return guessWithoutHeader(grid);
  const meanings = Array.from({ length: widthOf(grid) }, (_, column) =>
    meaningOf(header.cells[column] ?? ''),
  );
  return {
    layout: { start: grid.indexOf(header) + 1, roles: settleNames(keepBest(meanings)) },
    hasHeader: true,
    warnings: [],
  };
}

/** A name such as "Mel Player" holds our words too, so one loose match is not enough. */
function headerScore({ cells }: SheetRow, next: SheetRow | undefined): number {
  if (cells.some((cell) => EMAIL.test(cell))) return 0;
  const meanings = cells.flatMap((cell) => meaningOf(cell) ?? []).filter(({ role }) => role !== 'year-count');
  const score = meanings.reduce((sum, { exact }) => sum + (exact ? 2 : 1), 0);
  const isQuestion = cells.some((cell) => /\?|^your /i.test(cell));
  const isTitle = cells.length === 1 && (next?.cells.length ?? 0) > 1;
  return !isTitle && (score >= 2 || (score === 1 && isQuestion)) ? score : 0;
}

/** Of several columns with one meaning, an exact heading beats a question. Equals are left for the check to name. */
function keepBest(meanings: readonly (Meaning | null)[]): Role[] {
  return meanings.map((meaning, column) => {
    if (!meaning) return 'ignored';
    const rivals = meanings.filter((other) => other?.role === meaning.role);
    if (!meaning.exact && rivals.some((rival) => rival?.exact)) return 'ignored';
    const mayRepeat = ['email', 'club', 'wdr-id', 'paid', 'status'].includes(meaning.role);
    const isLater = meanings
      .slice(0, column)
      .some((other) => other?.role === meaning.role && other.exact === meaning.exact);
    return mayRepeat && isLater ? 'ignored' : meaning.role;
  });
}

/** "Nom" beside "Prénom" is the surname, and "Nombre" beside "Apellidos" the first name. */
function settleNames(roles: readonly Role[]): Role[] {
  const [hasFirst, hasLast] = [roles.includes('first-name'), roles.includes('last-name')];
  const meant = hasFirst && hasLast ? 'ignored' : hasFirst ? 'last-name' : hasLast ? 'first-name' : 'name';
  const isResults =
    roles.includes('power') &&
    roles.some((role) => ['board', 'round', 'centres', 'year-count'].includes(role));
  return roles.map((role) => {
    if (role === 'name') return meant;
    // In a list of players, "Country" is where they live.
    const isAboutPlay =
      !NAME_ROLES.includes(role) &&
      !['email', 'club', 'wdr-id', 'preferences', 'paid', 'newcomer'].includes(role);
    return isAboutPlay && !isResults && !roles.includes('centres') && !roles.includes('year-count')
      ? 'ignored'
      : role;
  });
}

function guessWithoutHeader(grid: Grid): Guess {
  const start = titleRows(grid);
  const rows = grid.slice(start);
  const columns = Array.from({ length: widthOf(rows) }, (_, column) =>
    rows.map(({ cells }) => cells[column] ?? '').filter(Boolean),
  );
  const mostly = (cells: readonly string[] = [], test: (cell: string) => boolean): boolean =>
    cells.filter(test).length > cells.length / 2;
  const withoutEmail = (cell: string): string => cell.replace(EMAIL, '').trim();
  const wordy = columns.flatMap((cells, column) =>
    mostly(cells, (cell) => /\p{L}/u.test(withoutEmail(cell))) ? [column] : [],
  );
  const [first, second] = wordy;
  const isSplit =
    first !== undefined &&
    second === first + 1 &&
    !mostly(columns[first], (cell) => withoutEmail(cell).includes(' '));
  const emails = columns.findIndex(
    (cells, column) => !wordy.includes(column) && mostly(cells, (cell) => EMAIL.test(cell)),
  );
  const roles = columns.map((_, column): Role => {
    if (column === first) return isSplit ? 'first-name' : 'name';
    if (column === second && isSplit) return 'last-name';
    return column === emails ? 'email' : 'ignored';
  });
  const doubts = [
    ...grid.slice(0, start).map(({ number, cells }) =>
      say('Row {row}, “{cell}”, looks like a title, so it was left out.', {
        row: number,
        cell: cells[0] ?? '',
      }),
    ),
    ...(isSplit
      ? [
          say(
            'There are no headings, so the first column of words was read as first names, and the next as last names. Check their order.',
          ),
        ]
      : []),
    ...(wordy.length > (isSplit ? 2 : 1)
      ? [
          say(
            'There are no headings, so only the first words of each row were read as a name. Add headings if you need the other columns.',
          ),
        ]
      : []),
  ];
  return {
    layout: { start, roles },
    hasHeader: false,
    warnings: doubts.map((doubt) => problem('guessed-layout', 'file', doubt)),
  };
}

/** A lone first cell is a title if it reads like one, or stands apart from a table that has no other gaps. */
function titleRows(grid: Grid): number {
  const [first, second] = grid;
  if (
    !first ||
    !second ||
    first.cells.length > 1 ||
    EMAIL.test(first.cells[0] ?? '') ||
    /^\d+[.)] /.test(first.cells[0] ?? '')
  )
    return 0;
  const isOnlyGap =
    second.number > first.number + 1 &&
    grid.length > 3 &&
    grid.at(-1)?.number === second.number + grid.length - 2;
  const isOutsideList =
    second.number > first.number + 1 && (second.cells.length > 1 || /^1[.)] /.test(second.cells[0] ?? ''));
  return TITLE.test(first.cells[0] ?? '') || isOnlyGap || isOutsideList ? 1 : 0;
}
