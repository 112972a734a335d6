import { type Random, shuffled } from '../diplomacy/random.ts';
import type { Power } from '../diplomacy/variant.ts';
import { freshPowers } from './bound.ts';
import { type Design, designFor, type Shifts } from './design.ts';
import { matchPowers } from './matching.ts';
import type { PlayedBoard, SeatingRequest } from './request.ts';
import { type Occupants, occupantsNamed } from './room.ts';

/** A round from a design. */
interface Foreseen {
  readonly occupants: Occupants;
  /** How many of the rounds after it the design can fill while keeping every pair apart. */
  readonly reach: number;
}

/** Where a player sat in the first round: the column is the power's place, the row the board's. */
interface Origin {
  readonly column: number;
  readonly row: number;
}

type Origins = ReadonlyMap<string, Origin>;
/** For each row, its element of the design's group. */
type Labels = readonly number[];

const MOST_BOARDS = 32;
const MOST_POWERS = 10;
const OFFERS = 60;

/**
 * Rounds that leave the later rounds their best, if everyone has played every round so far. Any first round
 * fits a design. The second labels its boards by lot, and later ones read those labels from the history.
 */
export function foresee(request: SeatingRequest, random: Random): Foreseen[] {
  const [first, ...later] = request.history.filter((round) => round.length > 0);
  const powers = request.boards[0]?.powers ?? [];
  if (!first || !wantsDesign(request, later.length + 1 + request.roundsLeft)) return [];
  const origins = originsOf(request, first, powers);
  if (!origins || !later.every((round) => keepsColumns(round, origins, powers.length))) return [];
  const design = designFor(first.length, powers.length);
  const past = later.map((round) =>
    round.map((board) => startersOf(board).flatMap((name) => origins.get(name) ?? [])),
  );
  const known = past.length > 0 ? recognise(design, past) : null;
  if (past.length > 0 && !known) return [];
  const unused = known?.unused ?? design.rounds.slice(1);
  const fresh = freshByColumn(request, origins, powers);
  return Array.from({ length: OFFERS }).flatMap(() => {
    const labels = known?.labels ?? shuffled([...first.keys()], random);
    const boardOf = ({ column, row }: Origin, shifts: Shifts): number =>
      design.group.add(labels[row] ?? 0, shifts[column] ?? 0);
    const clean = unused.filter((shifts) =>
      keepsApart(request, origins, (origin) => boardOf(origin, shifts)),
    );
    // The design's second round always comes second, since the labels are read from it.
    const [shifts] = known ? shuffled(clean, random) : clean.filter((each) => each === unused[0]);
    if (!shifts) return [];
    const seatOfColumn = columnSeats(fresh, powers, random);
    const names: string[] = [];
    for (const [player, origin] of origins) {
      names[boardOf(origin, shifts) * powers.length + (seatOfColumn[origin.column] ?? 0)] = player;
    }
    return {
      occupants: occupantsNamed(request, names),
      reach: Math.min(clean.length, request.roundsLeft) - 1,
    };
  });
}

function wantsDesign({ boards, double, placings = [] }: SeatingRequest, rounds: number): boolean {
  const powers = boards[0]?.powers ?? [];
  const isPlain = boards.every(
    (shape) => Object.keys(shape.pinned).length === 0 && String(shape.powers) === String(powers),
  );
  const isFree = double.length + placings.length === 0;
  return isPlain && isFree && powers.length <= MOST_POWERS && isTight(boards.length, rounds);
}

/** At other sizes, seating one round at a time does as well and leaves more room for the wishes. */
function isTight(boards: number, rounds: number): boolean {
  const fewestBoards = rounds === 4 ? 5 : 2;
  return rounds >= 4 && boards >= fewestBoards && boards <= Math.min(rounds ** 2 / 2 + 1, MOST_BOARDS);
}

function starterOf(held: PlayedBoard[Power] | undefined): string | undefined {
  return typeof held === 'string' ? held : held?.[0];
}

function startersOf(board: PlayedBoard): string[] {
  return Object.values(board).flatMap((held) => starterOf(held) ?? []);
}

/** Null unless the first round seated exactly today's players, on boards like today's. */
function originsOf(
  { players }: SeatingRequest,
  round: readonly PlayedBoard[],
  powers: readonly Power[],
): Origins | null {
  const origins = new Map<string, Origin>();
  for (const [row, board] of round.entries()) {
    for (const [column, power] of powers.entries()) {
      const player = starterOf(board[power]);
      if (player !== undefined) origins.set(player, { column, row });
    }
  }
  const isSame =
    round.length * powers.length === players.length && players.every((name) => origins.has(name));
  return isSame ? origins : null;
}

/** Whether the round seated the same players, one from each column on each board. */
function keepsColumns(round: readonly PlayedBoard[], origins: Origins, columns: number): boolean {
  const tables = round.map(startersOf);
  return (
    new Set(tables.flat()).size === origins.size &&
    tables.flat().length === origins.size &&
    tables.every(
      (table) => new Set(table.flatMap((name) => origins.get(name)?.column ?? [])).size === columns,
    )
  );
}

function recognise(
  { group, rounds }: Design,
  past: readonly (readonly Origin[])[][],
): { labels: Labels; unused: Shifts[] } | null {
  const [, second] = rounds;
  if (!second) return null;
  const tables = past[0] ?? [];
  // Those who shared a board in the second round fix one another's labels, so labels spread from row 0.
  const found = new Map([[0, 0]]);
  for (const [row, label] of found) {
    for (const table of tables) {
      const member = table.find((origin) => origin.row === row);
      if (!member) continue;
      const board = group.add(label, second[member.column] ?? 0);
      for (const other of table.filter((origin) => !found.has(origin.row))) {
        found.set(other.row, group.subtract(board, second[other.column] ?? 0));
      }
    }
  }
  const labels = tables.map((_, row) => found.get(row) ?? 0);
  if (new Set(labels).size < tables.length) return null;
  const follows = (round: readonly (readonly Origin[])[], shifts: Shifts): boolean =>
    round.every(
      (table) =>
        new Set(table.map(({ row, column }) => group.add(labels[row] ?? 0, shifts[column] ?? 0))).size === 1,
    );
  const used = past.map((round) => rounds.find((shifts) => follows(round, shifts)));
  if (used.includes(undefined)) return null;
  return { labels, unused: rounds.slice(1).filter((shifts) => !used.includes(shifts)) };
}

function keepsApart(
  { apart }: SeatingRequest,
  origins: Origins,
  boardOf: (origin: Origin) => number,
): boolean {
  return apart.every((pair) => {
    const [first, second] = pair.map((player) => origins.get(player));
    return !first || !second || boardOf(first) !== boardOf(second);
  });
}

/** The powers that nobody in each column has played. */
function freshByColumn(request: SeatingRequest, origins: Origins, powers: readonly Power[]): Power[][] {
  const fresh = freshPowers(request);
  return powers.map((_, place) => {
    const members = [...origins].filter(([, { column }]) => column === place);
    return powers.filter((power) => members.every(([player]) => fresh.get(player)?.includes(power)));
  });
}

/** A whole column takes one power. That makes a Latin rectangle, which can always take another row. */
function columnSeats(fresh: readonly Power[][], powers: readonly Power[], random: Random): number[] {
  const wants = fresh.map((choices) => ({ seats: 1, powers: shuffled(choices, random) }));
  const holders = matchPowers(wants, powers);
  const seats = wants.map((want) => powers.findIndex((power) => holders.get(power)?.includes(want)));
  const spare = [...powers.keys()].filter((seat) => !seats.includes(seat));
  return seats.map((seat) => (seat >= 0 ? seat : (spare.pop() ?? 0)));
}
