import type { Arrangement } from './arrangement.ts';
import { type Costs, type Levels, misplacement } from './costs.ts';

/** What it would cost each player to sit with each board's players, so that most swaps are turned down in a few reads. */
export class BoardCosts {
  /** At `board * playerCount + player`. */
  private readonly prices: Float64Array;
  private readonly costs: Costs;
  private readonly weights: Readonly<Levels>;

  constructor({ room, costs, occupants }: Arrangement, weights: Readonly<Levels>) {
    const { playerCount } = costs;
    this.costs = costs;
    this.weights = weights;
    this.prices = new Float64Array(room.openSeatsByBoard.length * playerCount).map(
      (_, index) =>
        weights.misplaced * misplacement(costs, index % playerCount, Math.floor(index / playerCount)),
    );
    for (const [seat, player] of occupants.entries()) this.add(player, room.boardOfSeat[seat] ?? 0, 1);
  }

  /** What it adds, powers aside, if a player on one board changes places with one on another. */
  rise(player: number, board: number, other: number, otherBoard: number): number {
    const { prices } = this;
    const { playerCount } = this.costs;
    const here = board * playerCount;
    const there = otherBoard * playerCount;
    const arriving = (prices[there + player] ?? 0) + (prices[here + other] ?? 0);
    const leaving = (prices[here + player] ?? 0) + (prices[there + other] ?? 0);
    return arriving - leaving - 2 * this.priceOfPair(player * playerCount + other);
  }

  move(player: number, from: number, to: number): void {
    this.add(player, from, -1);
    this.add(player, to, 1);
  }

  private priceOfPair(pair: number): number {
    const { costs, weights } = this;
    return (costs.meetings[pair] ?? 0) * weights.meeting + (costs.apart[pair] ?? 0) * weights.notApart;
  }

  private add(player: number, board: number, sign: number): void {
    const { prices } = this;
    const { acquaintances, playerCount } = this.costs;
    const others = acquaintances[player];
    if (!others) return;
    for (let index = 0; index < others.length; index++) {
      const other = others[index] ?? 0;
      const place = board * playerCount + other;
      prices[place] = (prices[place] ?? 0) + sign * this.priceOfPair(player * playerCount + other);
    }
  }
}
