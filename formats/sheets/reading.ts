import { accept, type Checked, type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import { recordedYears } from '../../diplomacy/result.ts';
import type { ListedBoard, Sheet } from '../../tournament/importing/sheet.ts';
import { anyOf, say } from '../../words/message.ts';
import { groupByBoard } from './board-rows.ts';
import { type Layout, seatsPlayers, unusedColumns } from './columns.ts';
import { Entrants } from './entrants.ts';
import { type Grid, rowProblem } from './grid.ts';
import { listedBoard } from './listed-board.ts';
import { recordsOf, type SheetRecord } from './records.ts';
import type { Assumptions } from './seat-record.ts';

const NO_NAMES = refuse(
  'no-players',
  'file',
  say('The column of names is empty. Fill it in, or choose another column.'),
);

/** What a table says: its people and, if it has a column of powers or boards, its boards. */
export function readSheet(grid: Grid, layout: Layout, assumed: Assumptions): Checked<Sheet> {
  const records = recordsOf(grid, layout, assumed.variant);
  if (!records.ok) return records;
  const entrants = new Entrants(assumed, !seatsPlayers(layout));
  const read = seatsPlayers(layout)
    ? readBoards(records.value, layout, entrants, assumed)
    : readList(records.value, entrants);
  if (!read.ok) return read;
  if (entrants.listed.length === 0) return NO_NAMES;
  const warnings = [...unusedColumns(grid, layout), ...read.warnings, ...entrants.warnings];
  return accept({ players: entrants.listed, ...read.value }, warnings);
}

type Play = Omit<Sheet, 'players'>;

function readBoards(
  records: readonly SheetRecord[],
  layout: Layout,
  entrants: Entrants,
  assumed: Assumptions,
): Checked<Play> {
  const grouped = groupByBoard(records, layout, entrants, assumed);
  if (!grouped.ok) return grouped;
  const boards: ListedBoard[] = [];
  const warnings = [...grouped.warnings];
  for (const rows of grouped.value.boards) {
    const board = listedBoard(rows, assumed);
    if (!board.ok) return board;
    boards.push(board.value);
    warnings.push(...board.warnings);
  }
  return accept({ boards, sitOuts: grouped.value.sitOuts }, [...warnings, ...gapWarnings(layout, boards)]);
}

function gapWarnings({ roles }: Layout, boards: readonly ListedBoard[]): Problem[] {
  if (!roles.includes('centres') && !roles.includes('year-count'))
    return [
      problem(
        'seating-only',
        'file',
        say('No column gives the centres, so the boards are imported without results.'),
      ),
    ];
  const years = new Set(
    boards.flatMap(({ isYearAssumed, result }) => (isYearAssumed ? recordedYears(result) : [])),
  );
  const message = say(
    'No column gives the final year, so Topboard used {year}. Some scoring systems depend on it.',
    {
      year: anyOf([...years].sort().map(String)),
    },
  );
  return years.size > 0 ? [problem('assumed-year', 'file', message)] : [];
}

function readList(records: readonly SheetRecord[], entrants: Entrants): Checked<Play> {
  const warnings: Problem[] = [];
  for (const record of records) {
    const listedBefore = entrants.listed.length;
    const place = entrants.add(record);
    if (!place.ok) return place;
    if (place.value === null || place.value === listedBefore) continue;
    const message = say(
      '{player} is listed again, and counts once, with the later details. If this is another player with the same name, add them on the Players page.',
      { player: entrants.listed[place.value]?.name ?? '' },
    );
    warnings.push(rowProblem(record.row, 'listed-twice', message));
  }
  return accept({ boards: [], sitOuts: [] }, warnings);
}
