import { compareNames, foldName } from '../../diplomacy/names.ts';
import { accept, type Checked, problem, type Refusal } from '../../diplomacy/problem.ts';
import { type Power, powerName, type Variant } from '../../diplomacy/variant.ts';
import type { Listed, Sheet } from '../../tournament/importing/sheet.ts';
import { LIMITS } from '../../tournament/validity/faults.ts';
import { anyOf, named, say } from '../../words/message.ts';
import { parseNumbered, parsePower, roundIn } from './cells.ts';
import type { Layout } from './columns.ts';
import { undatedBoards } from './dated-boards.ts';
import type { Entrants } from './entrants.ts';
import { rowRefusal } from './grid.ts';
import type { SheetRecord } from './records.ts';
import type { Assumptions } from './seat-record.ts';

// Sorts a sheet's rows into boards, seats and sit-outs.

export interface SeatRow {
  readonly record: SheetRecord;
  readonly power: Power | null;
  readonly player: Listed | null;
  /** The rows of those who took the seat over. */
  readonly later: { readonly record: SheetRecord; readonly player: Listed }[];
}

export interface BoardRows {
  readonly round: number;
  readonly label: string;
  readonly variant: Variant;
  readonly seats: SeatRow[];
}

interface Grouped extends Pick<Sheet, 'sitOuts'> {
  readonly boards: readonly BoardRows[];
}

interface Placed {
  readonly record: SheetRecord;
  readonly player: Listed | null;
  readonly round: number;
  /** Empty where the sheet has no column of boards. */
  readonly label: string;
}

const SITTING_OUT = /^(s[ia]t(ting|s)? ?out|bye|exempte?|repos|freilos)$/;
const NO_POWER_YET = /^(|\?|—|tb[acd]|to be picked|none|a choisir)$/;

export function groupByBoard(
  records: readonly SheetRecord[],
  layout: Layout,
  entrants: Entrants,
  assumed: Assumptions,
): Checked<Grouped> {
  const placed = placeRows(records, layout, entrants, assumed);
  if (!placed.ok) return placed;
  const boards = new Map<string, BoardRows>();
  const sitOuts: Sheet['sitOuts'][number][] = [];
  const unnamed = new Map<number, number>();
  for (const { record, player, round, label: written } of placed.value) {
    if (sitsOut(record)) {
      if (player !== null) sitOuts.push({ round, player });
      continue;
    }
    const boardNamed = (label: string): BoardRows | undefined => boards.get(`${round} ${foldName(label)}`);
    const open = boardNamed(written || String(unnamed.get(round)));
    const variant = variantIn(record, open?.variant ?? assumed.variant, assumed);
    if (!variant.ok) return variant;
    const power = powerIn(record, variant.value);
    if (!power.ok) return power;
    const seat: SeatRow = { record, power: power.value, player, later: [] };
    // With no names for the boards, the next begins where a power comes round again.
    if (!written && (!open || (hasNoRoomFor(open, seat) && !record.cell('from-year'))))
      unnamed.set(round, (unnamed.get(round) ?? 0) + 1);
    const label = written || String(unnamed.get(round));
    const board = boardNamed(label) ?? { round, label, variant: variant.value, seats: [] };
    boards.set(`${round} ${foldName(label)}`, board);
    const refusal = seatOn(board, seat, entrants);
    if (refusal) return refusal;
  }
  const guessed = say(
    'The sheet does not name its boards, so a new board begins wherever a power is repeated. Check the seats.',
  );
  return accept(
    {
      boards: [...boards.values()].sort((a, b) => a.round - b.round || compareNames(a.label, b.label)),
      sitOuts,
    },
    [
      ...placed.warnings,
      ...(Math.max(...unnamed.values()) > 1 ? [problem('assumed-boards', 'file', guessed)] : []),
    ],
  );
}

/** Gives each row its round and board. A blank repeats what is above it, as merged cells do. */
function placeRows(
  records: readonly SheetRecord[],
  { roles }: Layout,
  entrants: Entrants,
  assumed: Assumptions,
): Checked<Placed[]> {
  const undated = undatedBoards(records);
  if (!undated.ok) return undated;
  const placed: Placed[] = [];
  let round: number | null = null;
  let isRoundAssumed = false;
  let label = '';
  for (const record of records) {
    const { row, cell } = record;
    const player = entrants.add(record);
    if (!player.ok) return player;
    const written = SITTING_OUT.test(foldName(cell('board')))
      ? ''
      : (undated.value.get(cell('board')) ?? cell('board'));
    label = written ? String(parseNumbered(written) || written.replace(/^board /i, '')) : label;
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
    if (!label && roles.includes('board') && !sitsOut(record))
      return rowRefusal(row, 'no-board', say('This row has no board. Fill it in.'));
    placed.push({ record, player: player.value, round, label });
  }
  const guessed = say(
    'The sheet does not name its rounds, so its boards go into round {round}. If it holds several, add a column headed “Round”.',
    { round: assumed.round },
  );
  return accept(placed, [
    ...undated.warnings,
    ...(isRoundAssumed ? [problem('assumed-round', 'file', guessed)] : []),
  ]);
}

function sitsOut({ cell }: SheetRecord): boolean {
  return (['board', 'power', 'outcome', 'status'] as const).some((role) =>
    SITTING_OUT.test(foldName(cell(role))),
  );
}

function variantIn({ row, cell }: SheetRecord, usual: Variant, { variants }: Assumptions): Checked<Variant> {
  const text = foldName(cell('variant'));
  const variant = text ? variants.find(({ id, name }) => [id, name].map(foldName).includes(text)) : usual;
  if (variant) return accept(variant);
  const message = say('There is no variant called “{id}”. Use {known}.', {
    id: cell('variant'),
    known: anyOf(variants.map(({ id }) => id)),
  });
  return rowRefusal(row, 'unknown-variant', message);
}

function powerIn({ row, cell }: SheetRecord, variant: Variant): Checked<Power | null> {
  const power = parsePower(cell('power'), variant);
  if (power || NO_POWER_YET.test(foldName(cell('power')))) return accept(power);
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
}

function hasNoRoomFor({ seats, variant }: BoardRows, { power }: SeatRow): boolean {
  return (
    seats.length >= variant.sides.length || (power !== null && seats.some((seat) => seat.power === power))
  );
}

function seatOn(board: BoardRows, seat: SeatRow, { listed }: Entrants): Refusal | null {
  const { record, power, player } = seat;
  const held = board.seats.find((other) => power !== null && other.power === power);
  if (held && player !== null && record.cell('from-year')) {
    held.later.push({ record, player });
    return null;
  }
  const rival = held ?? board.seats.find((other) => player !== null && other.player === player);
  if (rival) {
    const name = held && power ? powerName(board.variant, power) : (listed[player ?? 0]?.name ?? '');
    const message = say(
      '{name} is already on this board, in row {row}. Check the round, the board and the power.',
      {
        name,
        row: rival.record.row.number,
      },
    );
    return rowRefusal(record.row, 'seated-twice', message);
  }
  if (hasNoRoomFor(board, seat))
    return rowRefusal(
      record.row,
      'board-full',
      say('Board {board} is full. Give this player another board, or write “sitting out”.', {
        board: board.label,
      }),
    );
  board.seats.push(seat);
  return null;
}
