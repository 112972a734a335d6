import type { Power } from '../diplomacy/variant.ts';
import {
  type Bound,
  type BoundRequest,
  freshPowers,
  leastRematches,
  oldTables,
  seatsByPlayer,
} from './bound.ts';
import { shortfall } from './matching.ts';
import { mindsPowers } from './request.ts';

/** The flaws of a seating in hand. */
type Reached = Omit<Bound, 'crowds'>;

export interface Proof {
  /** No seating has fewer repeat meetings, unless it is worse than the one in hand in a way that matters more. */
  readonly meetings: number;
  /** False if that exception played no part, so that the figure holds for any seating at all. */
  readonly isConditional: boolean;
}

const MOST_SEATS = 35;
const MOST_STEPS = 15_000;
const POWER_CHECK_STEPS = 40;

/** Raises the bound on meetings one at a time, by branch and bound, for as long as a few steps allow. */
export function proveMeetings(request: BoundRequest, bound: Bound, reached: Reached): Proof {
  let proof = { meetings: Math.min(bound.meetings, reached.meetings), isConditional: false };
  if (proof.meetings === reached.meetings) return proof;
  if (request.players.length + request.double.length > MOST_SEATS) return proof;
  const search = new ExhaustiveSearch(request, reached);
  while (proof.meetings < reached.meetings && search.rulesOut(proof.meetings - bound.meetings)) {
    proof = { meetings: proof.meetings + 1, isConditional: search.hasUsedPriorities };
  }
  return proof;
}

interface Table {
  readonly powers: readonly Power[];
  /** Empty tables of one kind are interchangeable. */
  readonly kind: string;
  readonly guests: Guest[];
}

interface OldTable {
  /** How many of its people sit at each new table, and how many are still to be seated. */
  readonly seated: number[];
  waiting: number;
}

interface Guest {
  readonly player: string;
  readonly oldTables: readonly OldTable[];
  readonly rivals: ReadonlySet<string>;
  readonly fresh: readonly Power[];
}

/**
 * Seats people one by one. The simple bound has every old table spread evenly; each placing that spoils
 * such a spread uses up some of the meetings to spare, and a branch ends when none are left.
 */
class ExhaustiveSearch {
  hasUsedPriorities = false;
  private steps = 0;
  private readonly request: BoundRequest;
  private readonly reached: Reached;
  private readonly tables: readonly Table[];
  private readonly guests: readonly Guest[];

  constructor(request: BoundRequest, reached: Reached) {
    this.request = request;
    this.reached = reached;
    this.tables = request.boards.map(({ powers }) => ({
      powers,
      kind: JSON.stringify(mindsPowers(request) ? powers.toSorted() : powers.length),
      guests: [],
    }));
    this.guests = guestsOf(request);
  }

  /** True only if no seating is within `spare` meetings of the simple bound. */
  rulesOut(spare: number): boolean {
    return !this.mayComplete(0, spare, this.reached.notApart);
  }

  private mayComplete(next: number, spare: number, spareClashes: number): boolean {
    if (++this.steps > MOST_STEPS) return true;
    const guest = this.guests[next];
    if (!guest) return this.rematches() - leastRematches(this.request) <= spare && this.powersFit();
    const levels = guest.oldTables.map(evenLevel);
    for (let index = 0; index < this.tables.length; index++) {
      const table = this.tables[index];
      if (!table || !this.admits(table, guest)) continue;
      const excess = excessAt(guest, index, levels);
      if (excess > spare) continue;
      const clashes =
        guest.rivals.size && table.guests.filter(({ player }) => guest.rivals.has(player)).length;
      if (clashes > spareClashes) {
        this.hasUsedPriorities = true;
        continue;
      }
      table.guests.push(guest);
      countAt(guest, index, 1);
      const isOpen = this.mayComplete(next + 1, spare - excess, spareClashes - clashes);
      countAt(guest, index, -1);
      table.guests.pop();
      if (isOpen) return true;
    }
    return false;
  }

  private admits(table: Table, guest: Guest): boolean {
    if (table.guests.length > 0)
      return table.guests.length < table.powers.length && !table.guests.includes(guest);
    return table === this.tables.find(({ kind, guests }) => kind === table.kind && guests.length === 0);
  }

  private rematches(): number {
    const pairs = this.request.double.map((name) =>
      this.tables.map(({ guests }) => guests.some(({ player }) => player === name)).join(),
    );
    return pairs.reduce(
      (total, pair, index) => total + pairs.slice(0, index).filter((other) => other === pair).length,
      0,
    );
  }

  private powersFit(): boolean {
    if (!mindsPowers(this.request)) return true;
    this.steps += POWER_CHECK_STEPS;
    const repeatsAt = ({ guests, powers }: Table): number =>
      shortfall(
        guests.map(({ fresh }) => ({ seats: 1, powers: fresh })),
        powers,
      );
    const fits =
      this.tables.reduce((total, table) => total + repeatsAt(table), 0) <= this.reached.repeatedPowers;
    this.hasUsedPriorities ||= !fits;
    return fits;
  }
}

/** The most old opponents that anyone still to come would join, were the rest of the table spread evenly. */
function evenLevel({ seated, waiting }: OldTable): number {
  let level = 0;
  for (let places = 0; ; level++) {
    for (const count of seated) places += count <= level ? 1 : 0;
    if (places >= waiting) return level;
  }
}

function excessAt({ oldTables }: Guest, table: number, levels: readonly number[]): number {
  let excess = 0;
  for (let index = 0; index < oldTables.length; index++) {
    excess += Math.max((oldTables[index]?.seated[table] ?? 0) - (levels[index] ?? 0), 0);
  }
  return excess;
}

function countAt({ oldTables }: Guest, table: number, change: number): void {
  for (const old of oldTables) {
    old.seated[table] = (old.seated[table] ?? 0) + change;
    old.waiting -= change;
  }
}

/** One for each seat. Each comes after those they have met most, so that dead ends show early. */
function guestsOf(request: BoundRequest): Guest[] {
  const seats = seatsByPlayer(request);
  const fresh = freshPowers(request);
  const tables = oldTables(request).map((members) => ({
    members,
    seated: request.boards.map(() => 0),
    waiting: members.reduce((total, player) => total + (seats.get(player) ?? 0), 0),
  }));
  const ties = new Map(request.players.map((player) => [player, 0]));
  const guests: Guest[] = [];
  while (ties.size > 0) {
    const [player] = [...ties].reduce((most, entry) => (entry[1] > most[1] ? entry : most));
    const own = tables.filter(({ members }) => members.includes(player));
    const rivals = new Set(request.apart.filter((pair) => pair.includes(player)).flat());
    const guest = { player, oldTables: own, rivals, fresh: fresh.get(player) ?? [] };
    guests.push(...Array.from({ length: seats.get(player) ?? 0 }, () => guest));
    ties.delete(player);
    for (const member of own.flatMap(({ members }) => members).filter((other) => ties.has(other))) {
      ties.set(member, (ties.get(member) ?? 0) + 1);
    }
  }
  return guests;
}
