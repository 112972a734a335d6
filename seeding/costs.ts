import { experienceOf, holdersOf } from './history.ts';
import { mindsPowers, type SeatingRequest } from './request.ts';
import { placesOf, type Room } from './room.ts';

/** A figure for each kind of flaw, worst first: how many a seating has, or what one costs. */
export interface Levels {
  samePowerTwice: number;
  notApart: number;
  /** Boards between a player and their placing. */
  misplaced: number;
  repeatedPower: number;
  meeting: number;
}

/** So far apart that no number of lesser flaws outweighs a greater one. */
export const STRICT: Readonly<Levels> = {
  samePowerTwice: 1e13,
  notApart: 1e10,
  misplaced: 1e7,
  repeatedPower: 1e4,
  meeting: 1,
};

export function weigh(flaws: Readonly<Levels>, weights: Readonly<Levels>): number {
  return (
    flaws.samePowerTwice * weights.samePowerTwice +
    flaws.notApart * weights.notApart +
    flaws.misplaced * weights.misplaced +
    flaws.repeatedPower * weights.repeatedPower +
    flaws.meeting * weights.meeting
  );
}

/** A request as typed arrays. A pair is at `first * playerCount + second`, a power at `power * playerCount + player`. */
export interface Costs {
  readonly playerCount: number;
  readonly meetings: Uint16Array;
  readonly apart: Uint8Array;
  /** For each player, those whom they have met or must be kept from. */
  readonly acquaintances: readonly Int32Array[];
  readonly played: Uint8Array;
  readonly heldAlongside: Uint8Array;
  readonly firstBoard: Int32Array;
  readonly lastBoard: Int32Array;
}

export function costsOf(request: SeatingRequest, room: Room): Costs {
  return { playerCount: request.players.length, ...pairCosts(request), ...seatCosts(request, room) };
}

export function misplacement({ firstBoard, lastBoard }: Costs, player: number, board: number): number {
  return Math.max((firstBoard[player] ?? 0) - board, board - (lastBoard[player] ?? 0), 0);
}

function pairCosts(request: SeatingRequest): Pick<Costs, 'meetings' | 'apart' | 'acquaintances'> {
  const { players } = request;
  const places = placesOf(players);
  const meetings = new Uint16Array(players.length ** 2);
  const apart = new Uint8Array(players.length ** 2);
  const known = players.map(() => new Set<number>());

  function note(table: Uint8Array | Uint16Array, first: string, second: string, value: number): void {
    const row = places.get(first);
    const column = places.get(second);
    if (row === undefined || column === undefined || row === column) return;
    table[row * players.length + column] = value;
    known[row]?.add(column);
  }

  for (const [player, opponents] of experienceOf([...request.history, request.alongside ?? []]).opponents) {
    for (const [opponent, times] of opponents) note(meetings, player, opponent, times);
  }
  for (const [first, second] of request.apart) {
    note(apart, first, second, 1);
    note(apart, second, first, 1);
  }
  return { meetings, apart, acquaintances: known.map((others) => Int32Array.from(others)) };
}

function seatCosts(
  request: SeatingRequest,
  { powers }: Room,
): Pick<Costs, 'played' | 'heldAlongside' | 'firstBoard' | 'lastBoard'> {
  const { players, boards } = request;
  const places = placesOf(players);

  function heldOn(held: SeatingRequest['history'][number]): Uint8Array {
    const table = new Uint8Array(powers.length * players.length);
    for (const { player, power } of held.flatMap(holdersOf)) {
      const place = places.get(player);
      if (place === undefined || !powers.includes(power)) continue;
      table[powers.indexOf(power) * players.length + place] = 1;
    }
    return table;
  }

  const placings = new Map(request.placings?.map((placing) => [placing.player, placing]));
  return {
    played: heldOn(mindsPowers(request) ? request.history.flat() : []),
    heldAlongside: heldOn(request.alongside ?? []),
    firstBoard: Int32Array.from(players, (player) => placings.get(player)?.first ?? 0),
    lastBoard: Int32Array.from(players, (player) => placings.get(player)?.last ?? boards.length - 1),
  };
}
