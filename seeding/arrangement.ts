import type { Costs } from './costs.ts';
import type { Occupants, Room } from './room.ts';

const NO_SEAT = -1;

/** A seating that changes by swaps, and prices a swap by looking at two boards only. */
export class Arrangement {
  readonly occupants: Occupants;
  private readonly room: Room;
  private readonly costs: Costs;
  /** For each seat of a two-board player, their other seat. */
  private readonly twins: Int32Array;

  constructor(room: Room, costs: Costs, occupants: Occupants) {
    this.room = room;
    this.costs = costs;
    this.occupants = occupants.slice();
    this.twins = new Int32Array(occupants.length).fill(NO_SEAT);
    const firstSeats = new Map<number, number>();
    for (const [seat, player] of occupants.entries()) {
      this.link(seat, firstSeats.get(player) ?? NO_SEAT);
      firstSeats.set(player, seat);
    }
  }

  totalCost(): number {
    let total = 0;
    for (const [seat, player] of this.occupants.entries()) {
      const twin = this.twins[seat] ?? NO_SEAT;
      // A cost that seats share is seen from each of them: two for a pair, four for meeting twice.
      total += this.powerCost(player, seat) + this.opponentCost(player, seat) / 2;
      if (twin !== NO_SEAT) total += this.samePowerCost(seat, twin) / 2 + this.rematchCost(seat, twin) / 4;
    }
    return total;
  }

  /** What the swap would add to the total cost; infinite if it would seat someone twice on a board. */
  swapCost(first: number, second: number): number {
    const sameBoard = this.room.boardOfSeat[first] === this.room.boardOfSeat[second];
    return this.moveCost(first, second, sameBoard) + this.moveCost(second, first, sameBoard);
  }

  swap(first: number, second: number): void {
    const { occupants, twins } = this;
    const player = occupants[first] ?? 0;
    const twin = twins[first] ?? NO_SEAT;
    occupants[first] = occupants[second] ?? 0;
    occupants[second] = player;
    this.link(first, twins[second] ?? NO_SEAT);
    this.link(second, twin);
  }

  private link(seat: number, twin: number): void {
    this.twins[seat] = twin;
    if (twin !== NO_SEAT) this.twins[twin] = seat;
  }

  private moveCost(from: number, to: number, sameBoard: boolean): number {
    const player = this.occupants[from] ?? 0;
    const twin = this.twins[from] ?? NO_SEAT;
    let cost = this.powerCost(player, to) - this.powerCost(player, from);
    if (!sameBoard) cost += this.opponentCost(player, to) - this.opponentCost(player, from);
    if (twin === NO_SEAT) return cost;
    if (this.room.boardOfSeat[twin] === this.room.boardOfSeat[to]) return Number.POSITIVE_INFINITY;
    cost += this.samePowerCost(to, twin) - this.samePowerCost(from, twin);
    return sameBoard ? cost : cost + this.rematchCost(to, twin) - this.rematchCost(from, twin);
  }

  private powerCost(player: number, seat: number): number {
    const { ofPower, playerCount } = this.costs;
    return ofPower[(this.room.powerOfSeat[seat] ?? 0) * playerCount + player] ?? 0;
  }

  /** For the player, in this seat, to face those in the board's other seats. */
  private opponentCost(player: number, seat: number): number {
    const { occupants } = this;
    const { ofPair, playerCount } = this.costs;
    const { boardOfSeat, firstSeat } = this.room;
    const board = boardOfSeat[seat] ?? 0;
    const end = firstSeat[board + 1] ?? 0;
    const row = player * playerCount;
    let cost = 0;
    for (let other = firstSeat[board] ?? 0; other < end; other++) {
      if (other !== seat) cost += ofPair[row + (occupants[other] ?? 0)] ?? 0;
    }
    return cost;
  }

  private samePowerCost(seat: number, twin: number): number {
    const { powerOfSeat } = this.room;
    return powerOfSeat[seat] === powerOfSeat[twin] ? this.costs.weights.samePowerTwice : 0;
  }

  /** For the holder of both seats to meet other two-board players on both boards. */
  private rematchCost(seat: number, twin: number): number {
    const { boardOfSeat, firstSeat } = this.room;
    const board = boardOfSeat[seat] ?? 0;
    const end = firstSeat[board + 1] ?? 0;
    let rematches = 0;
    for (let other = firstSeat[board] ?? 0; other < end; other++) {
      const otherTwin = this.twins[other] ?? NO_SEAT;
      if (other === seat || otherTwin === NO_SEAT) continue;
      if (boardOfSeat[otherTwin] === boardOfSeat[twin]) rematches++;
    }
    return rematches * this.costs.weights.meeting;
  }
}
