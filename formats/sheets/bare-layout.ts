import { type Problem, problem } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { isYesOrNo } from './answers.ts';
import { EMAIL, mostly } from './cells.ts';
import type { Guess } from './columns.ts';
import { type Grid, type SheetRow, widthOf } from './grid.ts';
import type { Role } from './headings.ts';

// The columns of a list that has no headings.

const TITLE =
  /:$|\b(19|20)\d\d\b|\b(players?|list|entries|entrants|tournament|tournoi|turnier|torneo|championship|registrations?|sign-?ups?)\b/i;

/** Beside a name, such a word can only be about the fee. */
export function isPaidMark(cell: string): boolean {
  return (
    (isYesOrNo(cell) && !/^(ja|si)$/i.test(cell)) ||
    /^((un|not )?paid|(non )?payé|[£€$] ?[\d.]+|[\d.]+ ?€)$/i.test(cell)
  );
}

export function guessWithoutHeader(grid: Grid): Guess {
  const start = titleRows(grid);
  const rows = grid.slice(start);
  const columns = Array.from({ length: widthOf(rows) }, (_, column) =>
    rows.map(({ cells }) => cells[column] ?? '').filter(Boolean),
  );
  const paid = columns.findIndex((cells, column) => column > 0 && mostly(cells, isPaidMark));
  const withoutEmail = (cell: string): string => cell.replace(EMAIL, '').trim();
  const wordy = columns.flatMap((cells, column) =>
    column !== paid && mostly(cells, (cell) => /\p{L}/u.test(withoutEmail(cell))) ? [column] : [],
  );
  const [first, second] = wordy;
  const isSplit =
    first !== undefined &&
    second === first + 1 &&
    !mostly(columns[first] ?? [], (cell) => withoutEmail(cell).includes(' '));
  const emails = columns.findIndex(
    (cells, column) => !wordy.includes(column) && mostly(cells, (cell) => EMAIL.test(cell)),
  );
  const roles = columns.map((_, column): Role => {
    if (column === first) return isSplit ? 'first-name' : 'name';
    if (column === second && isSplit) return 'last-name';
    if (column === paid) return 'paid';
    return column === emails ? 'email' : 'ignored';
  });
  const doubts = [
    ...(isSplit
      ? [
          say(
            'There are no headings, so the first column of words was read as first names, and the next as last names. Check their order.',
          ),
        ]
      : []),
    ...(paid >= 0
      ? [
          say('There are no headings, so “{cell}” and the like were read as whether each player has paid.', {
            cell: columns[paid]?.[0] ?? '',
          }),
        ]
      : []),
  ];
  return {
    layout: { start, roles },
    hasHeader: false,
    warnings: [
      ...grid.slice(0, start).map(leftOutAsTitle),
      ...doubts.map((doubt) => problem('guessed-layout', 'file', doubt)),
    ],
  };
}

export function leftOutAsTitle({ number, cells: [cell = ''] }: SheetRow): Problem {
  return problem(
    'title-row',
    'file',
    say('Row {row}, “{cell}”, looks like a title, so it was left out.', { row: number, cell }),
  );
}

/** A lone first cell is a title if it reads like one, or stands apart from a table that has no other gaps. */
export function titleRows(grid: Grid): number {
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
