import { Arrangement, NO_SEAT } from './arrangement.ts';
import { type Costs, type Levels, weigh } from './costs.ts';
import { holdersOf } from './history.ts';
import type { SeatingRequest } from './request.ts';
import { type Occupants, placesOf, type Room } from './room.ts';

const NO_TEAM = -1;

/** What each flaw costs, with two team-mates who have one power among them. */
export interface TeamWeights extends Levels {
  readonly clash: number;
}

/** A seating that also counts the pairs of team-mates who have one power. */
export class TeamSheet {
  readonly arrangement: Arrangement;
  clashes = 0;
  private readonly teamOf: Int32Array;
  /** How many of a team have a power, at `team * powers.length + power`. */
  private readonly held: Int32Array;
  private readonly trial: [number, number][] = [];

  constructor(
    { players, teams = [], alongside = [] }: SeatingRequest,
    room: Room,
    costs: Costs,
    occupants: Occupants,
  ) {
    const teamNamed = new Map(teams.flatMap((members, team) => members.map((player) => [player, team])));
    this.arrangement = new Arrangement(room, costs, occupants);
    this.teamOf = Int32Array.from(players, (player) => teamNamed.get(player) ?? NO_TEAM);
    this.held = new Int32Array(teams.length * room.powers.length);
    const powers = placesOf(room.powers);
    for (const { player, power } of alongside.flatMap(holdersOf)) {
      const place = powers.get(power);
      if (place !== undefined) this.hold(teamNamed.get(player) ?? NO_TEAM, place, 1);
    }
    this.clashes = 0;
    for (const seat of occupants.keys()) this.count(seat, 1);
  }

  price(weights: TeamWeights): number {
    return weigh(this.arrangement.flaws, weights) + this.clashes * weights.clash;
  }

  swap(first: number, second: number): void {
    this.exchange(first, second);
    this.trial.push([first, second]);
  }

  /**
   * Swaps two powers on a board, then the same two on each board where that makes team-mates clash, and so
   * on: a Kempe chain. It stops short at a seat that is not `free`.
   */
  swapAlongChain(first: number, second: number, free: ReadonlySet<number>): void {
    const { boardOfSeat, powerOfSeat, openSeatsByBoard } = this.arrangement.room;
    const powers = (powerOfSeat[first] ?? 0) + (powerOfSeat[second] ?? 0);
    const boards = new Set([boardOfSeat[first]]);
    const moved = [first, second];
    this.swap(first, second);
    for (const seat of moved) {
      const mate = this.clashingSeats(seat).find(
        (other) => free.has(other) && !boards.has(boardOfSeat[other]),
      );
      if (mate === undefined) continue;
      const wanted = powers - (powerOfSeat[mate] ?? 0);
      const partner = openSeatsByBoard[boardOfSeat[mate] ?? 0]?.find(
        (other) => powerOfSeat[other] === wanted,
      );
      if (partner === undefined || !free.has(partner)) continue;
      boards.add(boardOfSeat[mate]);
      this.swap(mate, partner);
      moved.push(mate, partner);
    }
  }

  keep(): void {
    this.trial.length = 0;
  }

  takeBack(): void {
    for (const [first, second] of this.trial.splice(0).reverse()) this.exchange(first, second);
  }

  /** The other seats of this power that the same team, or the same player, holds. */
  private clashingSeats(seat: number): number[] {
    const { room, twins } = this.arrangement;
    const [team, power, twin] = [this.teamAt(seat), room.powerOfSeat[seat] ?? 0, twins[seat] ?? NO_SEAT];
    if (team === NO_TEAM) return room.powerOfSeat[twin] === power ? [twin] : [];
    const seats: number[] = [];
    if ((this.held[team * room.powers.length + power] ?? 0) < 2) return seats;
    for (const other of room.openSeats)
      if (other !== seat && room.powerOfSeat[other] === power && this.teamAt(other) === team)
        seats.push(other);
    return seats;
  }

  private teamAt(seat: number): number {
    return this.teamOf[this.arrangement.occupants[seat] ?? 0] ?? NO_TEAM;
  }

  private exchange(first: number, second: number): void {
    this.count(first, -1);
    this.count(second, -1);
    this.arrangement.swap(first, second);
    this.arrangement.keep();
    this.count(first, 1);
    this.count(second, 1);
  }

  private count(seat: number, sign: 1 | -1): void {
    this.hold(this.teamAt(seat), this.arrangement.room.powerOfSeat[seat] ?? 0, sign);
  }

  private hold(team: number, power: number, sign: 1 | -1): void {
    if (team === NO_TEAM) return;
    const index = team * this.arrangement.room.powers.length + power;
    const before = this.held[index] ?? 0;
    this.held[index] = before + sign;
    this.clashes += sign > 0 ? before : 1 - before;
  }
}
