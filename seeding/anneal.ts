import type { Random } from '../diplomacy/random.ts';
import type { Arrangement } from './arrangement.ts';
import type { Occupants, Room } from './room.ts';

export interface Cooling {
  readonly steps: number;
  /** Temperatures, in units of cost. */
  readonly from: number;
  readonly to: number;
}

/** Swapping two holders of one power changes only who meets whom, so it is the swap most often taken. */
const SHARE_WITHIN_POWER = 0.5;

/** Simulated annealing by swaps of two seats. Returns the cheapest seating that it passed through. */
export function anneal(arrangement: Arrangement, room: Room, cooling: Cooling, random: Random): Occupants {
  const { openSeats, openSeatsByPower, powerOfSeat } = room;
  const pick = (seats: Int32Array): number => seats[Math.floor(random() * seats.length)] ?? 0;
  const factor = (cooling.to / cooling.from) ** (1 / cooling.steps);
  const best = arrangement.occupants.slice();
  let cost = arrangement.totalCost();
  let bestCost = cost;
  let temperature = cooling.from;
  for (let step = 0; step < cooling.steps && bestCost > 0; step++) {
    temperature *= factor;
    const first = pick(openSeats);
    const samePower = openSeatsByPower[powerOfSeat[first] ?? 0] ?? openSeats;
    const second = pick(random() < SHARE_WITHIN_POWER ? samePower : openSeats);
    if (first === second) continue;
    const rise = arrangement.swapCost(first, second);
    if (rise > 0 && random() >= Math.exp(-rise / temperature)) continue;
    arrangement.swap(first, second);
    cost += rise;
    if (cost < bestCost) {
      bestCost = cost;
      best.set(arrangement.occupants);
    }
  }
  return best;
}
