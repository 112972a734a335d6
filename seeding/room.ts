import { type Random, shuffled } from '../diplomacy/random.ts';
import type { Lineup, Placing, SeatingRequest } from './request.ts';

/**
 * A request's seats, numbered board by board so that the search can work on typed arrays. Players and
 * powers go by their places in `request.players` and `powers`.
 */
export interface Room {
  readonly powers: readonly string[];
  readonly boardOfSeat: Int32Array;
  readonly powerOfSeat: Int32Array;
  /** Each board's first seat, and lastly the number of seats. */
  readonly firstSeat: Int32Array;
  /** The seats that are not pinned: all of them, and then board by board. */
  readonly openSeats: Int32Array;
  readonly openSeatsByBoard: readonly Int32Array[];
}

/** The player in each seat. */
export type Occupants = Int32Array;

export function roomOf({ boards }: SeatingRequest): Room {
  const powers = [...new Set(boards.flatMap((shape) => shape.powers))];
  const seats = boards
    .flatMap((shape, board) =>
      shape.powers.map((power) => ({ board, power, isOpen: !Object.hasOwn(shape.pinned, power) })),
    )
    .map((seat, number) => ({ ...seat, number }));
  const open = seats.filter((seat) => seat.isOpen);
  const firstSeat = [0];
  for (const shape of boards) firstSeat.push((firstSeat.at(-1) ?? 0) + shape.powers.length);
  return {
    powers,
    boardOfSeat: Int32Array.from(seats, (seat) => seat.board),
    powerOfSeat: Int32Array.from(seats, (seat) => powers.indexOf(seat.power)),
    firstSeat: Int32Array.from(firstSeat),
    openSeats: Int32Array.from(open, (seat) => seat.number),
    openSeatsByBoard: boards.map((_, board) =>
      Int32Array.from(
        open.filter((seat) => seat.board === board),
        (seat) => seat.number,
      ),
    ),
  };
}

/** A random seating with nobody twice on a board, or null if the pinned seats allow none. */
export function firstOccupants(request: SeatingRequest, random: Random): Occupants | null {
  const placings = new Map(request.placings?.map((placing) => [placing.player, placing]));
  return deal(request, placings, random) ?? deal(request, new Map(), random);
}

type Placings = ReadonlyMap<string, Placing>;

function deal(request: SeatingRequest, placings: Placings, random: Random): Occupants | null {
  const tables = request.boards.map(({ powers, pinned }, place) => ({
    place,
    powers,
    pinned,
    seated: new Set(Object.values(pinned)),
    arrivals: [] as string[],
  }));
  type Table = (typeof tables)[number];
  const room = (table: Table): number => table.powers.length - table.seated.size;
  for (const player of mostConstrainedFirst(request, placings, random)) {
    const seats = request.double.includes(player) ? 2 : 1;
    const others = tables.filter((table) => !table.seated.has(player));
    const wanted = seats - (tables.length - others.length);
    const first = placings.get(player)?.first ?? 0;
    const delay = ({ place }: Table): number => (place >= first ? place - first : tables.length - place);
    // With no placings, filling the emptiest boards first leaves two for each later two-board player.
    const order = (a: Table, b: Table): number =>
      placings.size > 0 ? delay(a) - delay(b) : room(b) - room(a);
    const chosen = others
      .filter((table) => room(table) > 0)
      .sort(order)
      .slice(0, wanted);
    if (chosen.length < wanted) return null;
    for (const table of chosen) {
      table.seated.add(player);
      table.arrivals.push(player);
    }
  }
  const names = tables.flatMap(({ powers, pinned, arrivals }) => {
    const waiting = shuffled(arrivals, random);
    return powers.map((power) => (Object.hasOwn(pinned, power) ? pinned[power] : waiting.pop()));
  });
  return occupantsNamed(request, names);
}

export function placesOf(players: readonly string[]): Map<string, number> {
  return new Map(players.map((player, place) => [player, place]));
}

export function occupantsNamed(
  { players }: SeatingRequest,
  names: readonly (string | undefined)[],
): Occupants {
  const places = placesOf(players);
  return Int32Array.from(names, (name) => places.get(name ?? '') ?? 0);
}

function mostConstrainedFirst(
  { players, double, boards }: SeatingRequest,
  placings: Placings,
  random: Random,
): string[] {
  const pinned = new Set(boards.flatMap((shape) => Object.values(shape.pinned)));
  const twoBoards = new Set(double);
  const constraint = (player: string): number => (twoBoards.has(player) ? 1 + Number(pinned.has(player)) : 0);
  const last = (player: string): number => placings.get(player)?.last ?? boards.length;
  return shuffled(players, random).sort((a, b) => constraint(b) - constraint(a) || last(a) - last(b));
}

export function seatingsOf({ boards, players }: SeatingRequest, occupants: Occupants): Lineup[] {
  let seat = 0;
  return boards.map(({ powers }) =>
    Object.fromEntries(powers.map((power) => [power, players[occupants[seat++] ?? 0] ?? ''])),
  );
}
