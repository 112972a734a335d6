import { compareNames, foldName } from '../../diplomacy/names.ts';
import { accept, type Checked, type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import { type Power, powerName } from '../../diplomacy/variant.ts';
import type { ListedBoard, ListedPlayer, Sheet } from '../../tournament/importing/sheet.ts';
import { LIMITS } from '../../tournament/validity/faults.ts';
import { named, say } from '../../words/message.ts';
import { resultOf } from './board-result.ts';
import { parseNumbered, parsePower, roundIn } from './cells.ts';
import { entrantOf } from './entrants.ts';
import { type Grid, rowProblem, rowRefusal } from './grid.ts';
import type { Layout } from './layout.ts';
import { recordsOf, type SheetRecord } from './records.ts';
import type { Assumptions, SeatRecord } from './seat-record.ts';

interface BoardRows {
  readonly round: number;
  readonly label: string;
  readonly seats: [SeatRecord, ...SeatRecord[]];
  readonly players: Record<Power, number | null>;
}

const NO_NAMES = refuse(
  'no-players',
  'file',
  say('The column of names is empty. Fill it in, or choose another column.'),
);
const NOBODY = /^(cd|civil disorder|nobody|none|empty|vacant|n\/a)$/;

/** What a table says: its people and, if it has a column of powers, its boards. */
export function readSheet(grid: Grid, layout: Layout, assumed: Assumptions): Checked<Sheet> {
  const records = recordsOf(grid, layout);
  if (!records.ok) return records;
  const people = new People(assumed);
  if (!layout.roles.includes('power')) return readList(records.value, people);
  const grouped = groupByBoard(records.value, layout, people, assumed);
  if (!grouped.ok) return grouped;
  const boards: ListedBoard[] = [];
  const warnings = [...grouped.warnings, ...columnWarnings(layout, assumed)];
  for (const { round, label, seats, players } of grouped.value) {
    const result = resultOf(seats, assumed);
    if (!result.ok) return result;
    boards.push({ round, label, seats: players, result: result.value });
    warnings.push(...result.warnings);
  }
  return accept({ players: people.listed, boards }, warnings);
}

function columnWarnings({ roles }: Layout, { finalYear }: Assumptions): Problem[] {
  if (roles.includes('year-count')) return [];
  if (!roles.includes('centres')) {
    return [
      problem(
        'seating-only',
        'file',
        say('No column gives the centres, so the boards are imported without results.'),
      ),
    ];
  }
  const message = say(
    'No column gives the final year, so Topboard used {year}. Some scoring systems depend on it.',
    { year: finalYear },
  );
  return roles.includes('year') ? [] : [problem('assumed-year', 'file', message)];
}

function readList(records: readonly SheetRecord[], people: People): Checked<Sheet> {
  const warnings: Problem[] = [];
  for (const record of records) {
    const listedBefore = people.listed.length;
    const place = people.add(record);
    if (!place.ok) return place;
    if (place.value === null || place.value === listedBefore) continue;
    const message = say(
      '{player} is listed again, and counts once. If this is another player with the same name, add them on the Players page.',
      { player: people.listed[place.value]?.name ?? '' },
    );
    warnings.push(rowProblem(record.row, 'listed-twice', message));
  }
  return people.listed.length > 0 ? accept({ players: people.listed, boards: [] }, warnings) : NO_NAMES;
}

/** Lists each person once, however often and in whatever case they are written. */
class People {
  readonly listed: ListedPlayer[] = [];
  readonly #byName = new Map<string, number[]>();
  readonly #assumed: Assumptions;

  constructor(assumed: Assumptions) {
    this.#assumed = assumed;
  }

  /** Returns their place in the list, or null if the row names nobody. */
  add(record: SheetRecord): Checked<number | null> {
    const entrant = entrantOf(record, this.#assumed.variant);
    if (!entrant.ok) return entrant;
    const key = foldName(entrant.value?.name ?? '');
    if (!entrant.value || NOBODY.test(key)) return accept(null);
    if (this.listed.length >= LIMITS.players)
      return rowRefusal(
        record.row,
        'too-many-players',
        say('A tournament can have {most} players at most. Shorten the list.', { most: LIMITS.players }),
      );
    const email = entrant.value.email.toLowerCase();
    const sameName = this.#byName.get(key) ?? [];
    const same = sameName.find(
      (index) => !email || ['', email].includes(this.listed[index]?.email.toLowerCase() ?? ''),
    );
    if (same !== undefined) return accept(same);
    this.#byName.set(key, [...sameName, this.listed.length]);
    return accept(this.listed.push(entrant.value) - 1);
  }
}

function groupByBoard(
  records: readonly SheetRecord[],
  { roles }: Layout,
  people: People,
  assumed: Assumptions,
): Checked<BoardRows[]> {
  const { variant } = assumed;
  const boards = new Map<string, BoardRows>();
  // A blank repeats what is above it, as merged cells do.
  let round: number | null = null;
  let isRoundAssumed = false;
  let label = roles.includes('board') ? '' : '1';
  for (const record of records) {
    const { row, cell } = record;
    const player = people.add(record);
    if (!player.ok) return player;
    label = cell('board')
      ? String(parseNumbered(cell('board')) || cell('board').replace(/^board /i, ''))
      : label;
    if (roles.includes('round')) round = cell('round') ? parseNumbered(cell('round')) : round;
    else round = roundIn(label) ?? record.section;
    if (!cell('power') && player.value === null) continue;
    if (!round && !roles.includes('round')) [round, isRoundAssumed] = [assumed.round, true];
    if (!round && !cell('round'))
      return rowRefusal(row, 'no-round', say('This row has no round. Fill it in.'));
    if (!round || round > LIMITS.rounds)
      return rowRefusal(
        row,
        'bad-round',
        say('“{cell}” is not a round. Number the rounds from 1.', { cell: cell('round') }),
      );
    if (!label) return rowRefusal(row, 'no-board', say('This row has no board. Fill it in.'));
    const power = parsePower(cell('power'), variant);
    if (!power)
      return rowRefusal(
        row,
        'bad-power',
        say(
          '“{cell}” is not a power. Use its name or its letter, such as {power} or {letter}. Leave out any board that does not play {variant}.',
          {
            cell: cell('power'),
            power: named(variant.sides[0]?.name ?? ''),
            letter: variant.sides[0]?.letter ?? '',
            variant: named(variant.name),
          },
        ),
      );
    const key = `${round} ${foldName(label)}`;
    const board = boards.get(key);
    const rival = board?.seats.find(
      (seat) => seat.power === power || (player.value !== null && board.players[seat.power] === player.value),
    );
    if (rival) {
      const twice =
        rival.power === power ? powerName(variant, power) : (people.listed[player.value ?? 0]?.name ?? '');
      return rowRefusal(
        row,
        'seated-twice',
        say('{name} is already on this board, in row {row}. Check the round, the board and the power.', {
          name: twice,
          row: rival.row.number,
        }),
      );
    }
    board?.seats.push({ ...record, power });
    boards.set(key, {
      round,
      label,
      seats: board?.seats ?? [{ ...record, power }],
      players: { ...board?.players, [power]: player.value },
    });
  }
  if (people.listed.length === 0) return NO_NAMES;
  return accept(
    [...boards.values()].sort((a, b) => a.round - b.round || compareNames(a.label, b.label)),
    isRoundAssumed
      ? [
          problem(
            'assumed-round',
            'file',
            say(
              'The sheet does not name its rounds, so its boards go into round {round}. If it holds several, add a column headed “Round”.',
              { round: assumed.round },
            ),
          ),
        ]
      : [],
  );
}
