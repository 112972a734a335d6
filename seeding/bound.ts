import type { Power } from '../diplomacy/variant.ts';
import { addPair, holdersOf, type Tally, timesIn } from './history.ts';
import { shortfall, type Want } from './matching.ts';
import { mindsPowers, type PlayedBoard, type SeatingRequest } from './request.ts';

export type BoundRequest = Pick<
  SeatingRequest,
  'players' | 'double' | 'history' | 'apart' | 'boards' | 'alongside' | 'powers' | 'placings'
>;

/** No seating has fewer of any of these. It takes no account of pins or placings, which can only make a seating worse. */
export interface Bound {
  readonly notApart: number;
  readonly repeatedPowers: number;
  readonly meetings: number;
  /** Groups who are all to be kept from one another, and need more boards than there are. */
  readonly crowds: readonly (readonly string[])[];
}

export function pairsAmong(count: number): number {
  return (count * (count - 1)) / 2;
}

/** The pairs left together when people are spread as evenly as they can be. */
export function pairsWhenSpread(people: number, boards: number): number {
  if (boards === 0) return 0;
  const each = Math.floor(people / boards);
  const over = people % boards;
  return over * pairsAmong(each + 1) + (boards - over) * pairsAmong(each);
}

export function lowerBound(request: BoundRequest): Bound {
  const seats = seatsByPlayer(request);
  const boards = request.boards.length;
  const together = (group: readonly string[]): number =>
    pairsWhenSpread(
      group.reduce((total, player) => total + (seats.get(player) ?? 0), 0),
      boards,
    );
  const crowds = apartGroups(request).filter((group) => together(group) > 0);
  const sum = (groups: readonly string[][]): number =>
    groups.reduce((total, group) => total + together(group), 0);
  return {
    notApart: sum(crowds),
    repeatedPowers: leastRepeatedPowers(request),
    meetings: sum(oldTables(request)) + leastRematches(request),
    crowds,
  };
}

export function seatsByPlayer({ players, double }: BoundRequest): Map<string, number> {
  const twoBoards = new Set(double);
  return new Map(players.map((player) => [player, twoBoards.has(player) ? 2 : 1]));
}

/** Two-board players who share both boards meet twice, and there are only so many pairs of boards. */
export function leastRematches({ double, boards }: BoundRequest): number {
  return pairsWhenSpread(double.length, pairsAmong(boards.length));
}

/** Those present from each earlier board. Each two of them cost one repeat meeting if they share a board. */
export function oldTables({ players, history, alongside = [] }: BoundRequest): string[][] {
  const present = new Set(players);
  const tableOf = (board: PlayedBoard): string[] => {
    const holders = holdersOf(board).filter(({ player }) => present.has(player));
    // Two who held one power in turn never met, so one stands for the power.
    return [...new Set(new Map(holders.map(({ player, power }) => [power, player])).values())];
  };
  return [...history.flat(), ...alongside].map(tableOf).filter((table) => table.length > 1);
}

/** The powers of this seating that each player could take without a repeat. */
export function freshPowers(request: BoundRequest): Map<string, Power[]> {
  const powers = [...new Set(request.boards.flatMap((shape) => shape.powers))];
  const fresh = new Map(request.players.map((player) => [player, new Set(powers)]));
  const past = mindsPowers(request) ? request.history.flat() : [];
  for (const { player, power } of past.flatMap(holdersOf)) fresh.get(player)?.delete(power);
  return new Map([...fresh].map(([player, left]) => [player, [...left]]));
}

function leastRepeatedPowers(request: BoundRequest): number {
  if (!mindsPowers(request)) return 0;
  const seats = seatsByPlayer(request);
  const wants = [...freshPowers(request)].map(
    ([player, powers]): Want => ({ seats: seats.get(player) ?? 0, powers }),
  );
  return shortfall(
    wants,
    request.boards.flatMap((shape) => shape.powers),
  );
}

/** Groups with nobody in common, found greedily, in which everyone is to be kept from everyone else. */
function apartGroups({ players, apart }: BoundRequest): string[][] {
  const pairs: Tally = new Map();
  for (const [first, second] of apart) addPair(pairs, first, second);
  const rivals = (player: string): number => pairs.get(player)?.size ?? 0;
  const groups: string[][] = [];
  for (const player of players.filter(rivals).sort((a, b) => rivals(b) - rivals(a))) {
    const group = groups.find((members) => members.every((member) => timesIn(pairs, player, member) > 0));
    if (group) group.push(player);
    else groups.push([player]);
  }
  return groups;
}
