import { type Random, seededRandom } from '../diplomacy/random.ts';
import { pairsAmong, pairsWhenSpread } from './bound.ts';
import { cyclicGroup, finiteField, type Group } from './field.ts';

/** How far each column of players moves from its first board. */
export type Shifts = readonly number[];

/**
 * A plan for whole rounds. Player (x, y) sits at board y + shifts[x], and any two rounds' shifts differ by
 * amounts that are spread evenly, so the rounds share as few pairs as they can. The first round's are all 0.
 */
export interface Design {
  readonly group: Group;
  readonly rounds: readonly Shifts[];
}

const MOST_MOVES = 6000;
const TABU_MOVES = 4;
/** A design is recognised in the history by making it again, so this never changes. */
const SEARCH_SEED = 1;

const designs = new Map<string, Design>();

/** As many rounds as we can find. A field gives one for each board; other sizes need a search. */
export function designFor(boards: number, boardSize: number): Design {
  const key = `${boards} ${boardSize}`;
  const design = designs.get(key) ?? fieldDesign(boards, boardSize) ?? searchedDesign(boards, boardSize);
  designs.set(key, design);
  return design;
}

function fieldDesign(boards: number, boardSize: number): Design | null {
  const field = boards >= boardSize ? finiteField(boards) : null;
  if (!field) return null;
  const rounds = Array.from({ length: boards }, (_, round) =>
    Array.from({ length: boardSize }, (_, column) => field.multiply(round, column)),
  );
  return { group: field, rounds };
}

function searchedDesign(boards: number, boardSize: number): Design {
  const group = cyclicGroup(boards);
  const random = seededRandom(SEARCH_SEED);
  let rounds: readonly Shifts[] = [Array.from({ length: boardSize }, () => 0)];
  while (rounds.length < boardSize) {
    const more = evenRounds(rounds.length + 1, boards, boardSize, random);
    if (!more) break;
    rounds = more;
  }
  const [first = []] = rounds;
  return {
    group,
    rounds: rounds.map((shifts) => shifts.map((shift, column) => group.subtract(shift, first[column] ?? 0))),
  };
}

/** Tabu search: each move gives one column of one round the shift that leaves the fewest shared pairs. */
function evenRounds(count: number, boards: number, boardSize: number, random: Random): Shifts[] | null {
  const table = new ShiftTable(count, boards, boardSize);
  const least = pairsAmong(count) * pairsWhenSpread(boardSize, boards);
  const frozenUntil = new Int32Array(count * boardSize * boards);
  for (let move = 1; move <= MOST_MOVES && table.shared > least; move++) {
    let best = { cell: 0, shift: 0, rise: Number.POSITIVE_INFINITY };
    for (const [cell, current] of table.shifts.entries()) {
      const now = table.sharing(cell, current) - (count - 1);
      for (let shift = 0; now > 0 && shift < boards; shift++) {
        if (shift === current || (frozenUntil[cell * boards + shift] ?? 0) > move) continue;
        const rise = table.sharing(cell, shift) - now;
        if (rise > best.rise) continue;
        const lot = rise + random();
        if (lot < best.rise) best = { cell, shift, rise: lot };
      }
    }
    frozenUntil[best.cell * boards + (table.shifts[best.cell] ?? 0)] = move + TABU_MOVES * (1 + random());
    table.set(best.cell, best.shift);
  }
  if (table.shared > least) return null;
  return Array.from({ length: count }, (_, round) => [
    ...table.shifts.slice(round * boardSize, (round + 1) * boardSize),
  ]);
}

/** The shifts of several rounds, one cell for each round and column, with how often each difference occurs. */
class ShiftTable {
  readonly shifts: Int32Array;
  /** Pairs of columns with the same difference between two rounds. */
  shared: number;
  private readonly differences: Int32Array;
  private readonly rounds: number;
  private readonly boards: number;
  private readonly columns: number;

  constructor(rounds: number, boards: number, columns: number) {
    this.rounds = rounds;
    this.boards = boards;
    this.columns = columns;
    this.shifts = new Int32Array(rounds * columns);
    this.differences = new Int32Array(rounds * rounds * boards).map((_, index) =>
      index % boards ? 0 : columns,
    );
    this.shared = pairsAmong(rounds) * pairsAmong(columns);
  }

  /** How many columns now have the differences that this shift would give the cell. */
  sharing(cell: number, shift: number): number {
    const round = Math.floor(cell / this.columns);
    let total = 0;
    for (let other = 0; other < this.rounds; other++) {
      if (other === round) continue;
      const gap = shift - (this.shifts[cell + (other - round) * this.columns] ?? 0);
      total += this.differences[this.indexOf(round, other, gap)] ?? 0;
    }
    return total;
  }

  set(cell: number, shift: number): void {
    this.count(cell, -1);
    this.shared += this.sharing(cell, shift) - this.sharing(cell, this.shifts[cell] ?? 0);
    this.shifts[cell] = shift;
    this.count(cell, 1);
  }

  private count(cell: number, change: number): void {
    const round = Math.floor(cell / this.columns);
    for (let other = 0; other < this.rounds; other++) {
      const gap = (this.shifts[cell] ?? 0) - (this.shifts[cell + (other - round) * this.columns] ?? 0);
      for (const index of [this.indexOf(round, other, gap), this.indexOf(other, round, -gap)]) {
        this.differences[index] = (this.differences[index] ?? 0) + change;
      }
    }
  }

  private indexOf(round: number, other: number, gap: number): number {
    return (round * this.rounds + other) * this.boards + (gap < 0 ? gap + this.boards : gap);
  }
}
