import type { PlayerId } from '../../tournament/player.ts';
import { LIKENESSES } from '../../tournament/roster/duplicates.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { inEnglish } from '../../words/languages.ts';
import type { Words } from '../../words/message.ts';

export type Cell = Words | number | null | undefined;

/** The first row is the headings. They stay in English, since programs read them. */
export type Rows = readonly (readonly Cell[])[];

export type PlainRows = (string | number | null)[][];

export interface Column<Row> {
  readonly heading: string;
  readonly cell: (row: Row) => Cell;
  /** Left out when no row has anything in it. */
  readonly isOptional?: boolean;
}

export function tabulate<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Rows {
  const shown = columns.filter(
    ({ cell, isOptional }) => !isOptional || rows.some((row) => (plain(cell(row)) ?? '') !== ''),
  );
  return [shown.map(({ heading }) => heading), ...rows.map((row) => shown.map(({ cell }) => cell(row)))];
}

export function optional<Row>(heading: string, cell: (row: Row) => Cell): Column<Row> {
  return { heading, cell, isOptional: true };
}

export function plainRows(rows: Rows): PlainRows {
  return rows.map((row) => row.map(plain));
}

function plain(cell: Cell): string | number | null {
  return typeof cell === 'object' && cell !== null ? inEnglish(cell) : (cell ?? null);
}

export function rounded(score: number | undefined): number | undefined {
  return score && Number(score.toFixed(6));
}

export function yes(value: boolean): string {
  return value ? 'yes' : '';
}

/** Excel would turn a board called "1-2" into a date. */
export function asText(boardName: string): string {
  return /^\d+[-/.]\d+$/.test(boardName) ? `Board ${boardName}` : boardName;
}

/** The id of each player, if any two could be taken for one person when the sheet is read back. */
export function tellingApart({ players }: Tournament): (player: PlayerId | null) => string | null {
  const keys = players.flatMap((player) =>
    LIKENESSES.flatMap(({ reason, keys }) => [...new Set(keys(player))].map((key) => `${reason} ${key}`)),
  );
  const isNeeded = new Set(keys).size < keys.length;
  return (player) => (isNeeded ? player : null);
}
