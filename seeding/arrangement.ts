import { type Costs, type Levels, misplacement } from './costs.ts';
import type { Occupants, Room } from './room.ts';

export const NO_SEAT = -1;

/** A seating that changes by swaps, keeps count of its flaws, and can take back a trial. */
export class Arrangement {
  readonly room: Room;
  readonly costs: Costs;
  readonly occupants: Occupants;
  /** For each seat of a two-board player, their other seat. */
  readonly twins: Int32Array;
  readonly flaws: Levels = { samePowerTwice: 0, notApart: 0, misplaced: 0, repeatedPower: 0, meeting: 0 };
  /** The seats swapped since `keep`, two by two. */
  private readonly trial: number[] = [];
  /** The number of the last hunt for a power that tried each seat. */
  private readonly tried: Int32Array;
  private hunt = 0;

  constructor(room: Room, costs: Costs, occupants: Occupants) {
    this.room = room;
    this.costs = costs;
    this.occupants = occupants.slice();
    this.tried = new Int32Array(occupants.length);
    this.twins = new Int32Array(occupants.length).fill(NO_SEAT);
    const firstSeats = new Map<number, number>();
    for (const [seat, player] of occupants.entries()) {
      this.link(seat, firstSeats.get(player) ?? NO_SEAT);
      firstSeats.set(player, seat);
    }
    for (const seat of occupants.keys()) {
      this.countPower(seat, 1, seat);
      this.countMeetings(seat, 1, seat);
    }
  }

  /** False if it would seat someone twice on a board. */
  canSwap(first: number, second: number): boolean {
    return !this.hasOtherSeatOn(first, second) && !this.hasOtherSeatOn(second, first);
  }

  swap(first: number, second: number): void {
    this.exchange(first, second);
    this.trial.push(first, second);
  }

  keep(): void {
    this.trial.length = 0;
  }

  takeBack(): void {
    while (this.trial.length > 0) this.takeBackOne();
  }

  /** Moves a board's players among its powers until as few as possible repeat one. */
  sharePowers(board: number): void {
    const seats = this.room.openSeatsByBoard[board];
    if (!seats) return;
    for (const seat of seats) {
      if (this.suits(seat, seat)) continue;
      this.hunt++;
      this.findPower(seat, seats);
    }
  }

  /** An augmenting path: each player who is displaced comes to `seat`, and hunts in turn. */
  private findPower(seat: number, seats: Int32Array): boolean {
    for (const other of seats) {
      if (this.tried[other] === this.hunt || !this.suits(seat, other)) continue;
      this.tried[other] = this.hunt;
      const wasSuited = this.suits(other, other);
      this.swap(seat, other);
      const isSettled = wasSuited ? this.suits(seat, seat) : !this.holdsElsewhere(seat, seat);
      if (isSettled || this.findPower(seat, seats)) return true;
      this.takeBackOne();
    }
    return false;
  }

  /** Whether the player in `seat` could take the power of `target` without a flaw. */
  private suits(seat: number, target: number): boolean {
    return this.costs.played[this.powerIndex(seat, target)] === 0 && !this.holdsElsewhere(seat, target);
  }

  private holdsElsewhere(seat: number, target: number): boolean {
    const { powerOfSeat } = this.room;
    const twin = this.twins[seat] ?? NO_SEAT;
    if (twin !== NO_SEAT && powerOfSeat[twin] === powerOfSeat[target]) return true;
    return this.costs.heldAlongside[this.powerIndex(seat, target)] === 1;
  }

  private powerIndex(seat: number, target: number): number {
    return (this.room.powerOfSeat[target] ?? 0) * this.costs.playerCount + (this.occupants[seat] ?? 0);
  }

  private hasOtherSeatOn(seat: number, target: number): boolean {
    const twin = this.twins[seat] ?? NO_SEAT;
    return twin !== NO_SEAT && this.room.boardOfSeat[twin] === this.room.boardOfSeat[target];
  }

  private takeBackOne(): void {
    this.exchange(this.trial.pop() ?? 0, this.trial.pop() ?? 0);
  }

  private exchange(first: number, second: number): void {
    const { occupants, twins } = this;
    const player = occupants[first] ?? 0;
    const twin = twins[first] ?? NO_SEAT;
    this.count(first, second, -1);
    occupants[first] = occupants[second] ?? 0;
    occupants[second] = player;
    this.link(first, twins[second] ?? NO_SEAT);
    this.link(second, twin);
    this.count(first, second, 1);
  }

  private link(seat: number, twin: number): void {
    this.twins[seat] = twin;
    if (twin !== NO_SEAT) this.twins[twin] = seat;
  }

  private count(first: number, second: number, sign: number): void {
    const all = this.occupants.length;
    this.countPower(first, sign, all);
    this.countPower(second, sign, all);
    if (this.room.boardOfSeat[first] === this.room.boardOfSeat[second]) return;
    this.countMeetings(first, sign, all);
    this.countMeetings(second, sign, all);
  }

  /** Here and in `countMeetings`, a flaw shared with other seats counts only if they are all below `limit`. */
  private countPower(seat: number, sign: number, limit: number): void {
    const { played, heldAlongside } = this.costs;
    const { powerOfSeat } = this.room;
    const index = this.powerIndex(seat, seat);
    const twin = this.twins[seat] ?? NO_SEAT;
    const isTwice = twin !== NO_SEAT && twin < limit && powerOfSeat[twin] === powerOfSeat[seat];
    this.flaws.repeatedPower += sign * (played[index] ?? 0);
    this.flaws.samePowerTwice += sign * ((heldAlongside[index] ?? 0) + (isTwice ? 1 : 0));
  }

  private countMeetings(seat: number, sign: number, limit: number): void {
    const { occupants, twins, costs } = this;
    const { boardOfSeat, firstSeat } = this.room;
    const player = occupants[seat] ?? 0;
    const board = boardOfSeat[seat] ?? 0;
    const twin = twins[seat] ?? NO_SEAT;
    const secondBoard = twin === NO_SEAT || twin >= limit ? null : boardOfSeat[twin];
    const end = Math.min(firstSeat[board + 1] ?? 0, limit);
    let meetings = 0;
    let notApart = 0;
    for (let other = firstSeat[board] ?? 0; other < end; other++) {
      if (other === seat) continue;
      const pair = player * costs.playerCount + (occupants[other] ?? 0);
      meetings += costs.meetings[pair] ?? 0;
      notApart += costs.apart[pair] ?? 0;
      // Two who share both their boards meet again within the round.
      const otherTwin = twins[other] ?? NO_SEAT;
      if (otherTwin !== NO_SEAT && boardOfSeat[otherTwin] === secondBoard) meetings++;
    }
    this.flaws.meeting += sign * meetings;
    this.flaws.notApart += sign * notApart;
    this.flaws.misplaced += sign * misplacement(costs, player, board);
  }
}
