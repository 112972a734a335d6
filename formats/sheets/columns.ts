import { type Problem, problem } from '../../diplomacy/problem.ts';
import { allOf, type Message, say } from '../../words/message.ts';
import type { Grid } from './grid.ts';
import { PERSONAL_ROLES, type Role } from './headings.ts';

/** Where the table starts and what each column holds. It is a guess, which the director may correct. */
export interface Layout {
  /** The index in the grid of the first row of data. */
  readonly start: number;
  readonly roles: readonly Role[];
}

export interface Guess {
  readonly layout: Layout;
  readonly hasHeader: boolean;
  readonly warnings: readonly Problem[];
}

export function seatsPlayers({ roles }: Layout): boolean {
  return roles.includes('power') || roles.includes('board');
}

/** Names each column that holds something and is not read. */
export function unusedColumns(grid: Grid, layout: Layout): Problem[] {
  const { start, roles } = layout;
  const rows = grid.slice(start);
  const unused = roles.flatMap((role, column): Message[] => {
    const isUsed = role !== 'ignored' && (seatsPlayers(layout) || PERSONAL_ROLES.includes(role));
    const sample = isUsed ? undefined : rows.find(({ cells }) => cells[column])?.cells[column];
    if (sample === undefined) return [];
    const heading = grid[start - 1]?.cells[column];
    return heading
      ? [say('“{name}”', { name: heading.slice(0, 80) })]
      : [say('column {column} (“{sample}”)', { column: column + 1, sample: sample.slice(0, 40) })];
  });
  const message = say(
    '{columns_count, plural, one {One column is not used} other {These columns are not used}}: {columns}.',
    { columns: allOf(unused) },
  );
  return unused.length > 0 ? [problem('unused-columns', 'file', message)] : [];
}
