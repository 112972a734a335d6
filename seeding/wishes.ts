import type { Random } from '../diplomacy/random.ts';
import type { Arrangement } from './arrangement.ts';
import { type Costs, STRICT, weigh } from './costs.ts';
import { holdersOf } from './history.ts';
import { mindsPowers, type SeatingRequest } from './request.ts';
import { type Occupants, placesOf, type Room } from './room.ts';

const WEIGHTS = { thirdMeeting: 8, sameGroup: 3, sameSide: 2, oldNeighbour: 1, powerOnceMore: 8 } as const;
const STEPS_PER_SEAT = 80;
const LEAST_STEPS = 6000;
const WARMEST = 1;
const COOLEST = 0.1;

/** The softer wishes, priced. They only ever choose among seatings with the same flaws. */
export class Wishes {
  private readonly room: Room;
  private readonly costs: Costs;
  private readonly ofPair: Uint8Array;
  private readonly ofPower: Int32Array;
  /** For old opponents to hold two powers, at `first * powers.length + second`. */
  private readonly ofBorder: Uint8Array;

  constructor(request: SeatingRequest, room: Room, costs: Costs) {
    this.room = room;
    this.costs = costs;
    this.ofPair = pairPrices(request, costs);
    this.ofPower = powerPrices(request, room);
    this.ofBorder = borderPrices(request, room);
  }

  total(occupants: Occupants): number {
    return this.room.openSeatsByBoard.reduce((total, _, board) => total + this.onBoard(occupants, board), 0);
  }

  onBoard(occupants: Occupants, board: number): number {
    const { firstSeat, powerOfSeat, powers } = this.room;
    const { meetings, playerCount } = this.costs;
    const end = firstSeat[board + 1] ?? 0;
    let price = 0;
    for (let seat = firstSeat[board] ?? 0; seat < end; seat++) {
      const player = occupants[seat] ?? 0;
      const power = powerOfSeat[seat] ?? 0;
      price += this.ofPower[power * playerCount + player] ?? 0;
      for (let other = seat + 1; other < end; other++) {
        const pair = player * playerCount + (occupants[other] ?? 0);
        price += this.ofPair[pair] ?? 0;
        if (meetings[pair] !== 0)
          price += this.ofBorder[power * powers.length + (powerOfSeat[other] ?? 0)] ?? 0;
      }
    }
    return price;
  }
}

function pairPrices({ players, double, spread = [] }: SeatingRequest, costs: Costs): Uint8Array {
  const prices = new Uint8Array(costs.meetings.length);
  for (const [player, others] of costs.acquaintances.entries()) {
    for (const other of others) {
      const pair = player * players.length + other;
      if ((costs.meetings[pair] ?? 0) > 1) prices[pair] = WEIGHTS.thirdMeeting;
    }
  }
  const places = placesOf(players);
  for (const group of [double, ...spread]) {
    const members = group.flatMap((player) => places.get(player) ?? []);
    for (const first of members) {
      for (const second of members) {
        const pair = first * players.length + second;
        prices[pair] = (prices[pair] ?? 0) + WEIGHTS.sameGroup;
      }
    }
  }
  return prices;
}

/** Each past game makes its side of the map dearer, and its own power dearer still. */
function powerPrices(request: SeatingRequest, { powers }: Room): Int32Array {
  const { players, history, geography } = request;
  const prices = new Int32Array(powers.length * players.length);
  if (!mindsPowers(request)) return prices;
  const places = placesOf(players);
  for (const { player, power: past } of history.flat().flatMap(holdersOf)) {
    const place = places.get(player);
    if (place === undefined || !powers.includes(past)) continue;
    for (const [index, power] of powers.entries()) {
      const isSameSide = geography && geography.west.includes(power) === geography.west.includes(past);
      const price = (isSameSide ? WEIGHTS.sameSide : 0) + (power === past ? WEIGHTS.powerOnceMore : 0);
      prices[index * players.length + place] = (prices[index * players.length + place] ?? 0) + price;
    }
  }
  return prices;
}

function borderPrices(request: SeatingRequest, { powers }: Room): Uint8Array {
  const neighbours = mindsPowers(request) ? (request.geography?.neighbours ?? []) : [];
  const prices = powers.flatMap((first) =>
    powers.map((second) => neighbours.some((pair) => pair.includes(first) && pair.includes(second))),
  );
  return Uint8Array.from(prices, (isBorder) => (isBorder ? WEIGHTS.oldNeighbour : 0));
}

/** Anneals the wishes by swaps that add no flaw, and returns the best seating met. */
export function grantWishes(arrangement: Arrangement, wishes: Wishes, random: Random): Occupants {
  const { room, occupants, flaws } = arrangement;
  const { openSeats, openSeatsByBoard, boardOfSeat } = room;
  const pick = (seats: Int32Array = openSeats): number => seats[Math.floor(random() * seats.length)] ?? 0;
  const prices = openSeatsByBoard.map((_, board) => wishes.onBoard(occupants, board));
  const steps = openSeats.length < 2 ? 0 : Math.max(openSeats.length * STEPS_PER_SEAT, LEAST_STEPS);
  const best = occupants.slice();
  let total = wishes.total(occupants);
  let least = total;
  for (let step = 0; step < steps && least > 0; step++) {
    const seat = pick();
    const board = boardOfSeat[seat] ?? 0;
    const other = pick(step % 2 === 0 ? openSeatsByBoard[board] : openSeats);
    const otherBoard = boardOfSeat[other] ?? 0;
    if (seat === other || !arrangement.canSwap(seat, other)) continue;
    const before = weigh(flaws, STRICT);
    arrangement.swap(seat, other);
    arrangement.sharePowers(board);
    arrangement.sharePowers(otherBoard);
    const flawRise = weigh(flaws, STRICT) - before;
    if (flawRise > 0) {
      arrangement.takeBack();
      continue;
    }
    const here = wishes.onBoard(occupants, board);
    const there = wishes.onBoard(occupants, otherBoard);
    const rise = here - (prices[board] ?? 0) + (board === otherBoard ? 0 : there - (prices[otherBoard] ?? 0));
    const temperature = WARMEST + ((COOLEST - WARMEST) * step) / steps;
    if (flawRise === 0 && rise > -temperature * Math.log(1 - random())) {
      arrangement.takeBack();
      continue;
    }
    arrangement.keep();
    prices[board] = here;
    prices[otherBoard] = there;
    total += rise;
    if (flawRise < 0 || total < least) {
      least = total;
      best.set(occupants);
    }
  }
  return best;
}
