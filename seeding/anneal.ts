import type { Random } from '../diplomacy/random.ts';
import { type Arrangement, NO_SEAT } from './arrangement.ts';
import { BoardCosts } from './board-costs.ts';
import { type Levels, STRICT, weigh } from './costs.ts';
import type { Occupants } from './room.ts';

export interface Pass {
  readonly weights: Readonly<Levels>;
  /** A glance at a swap is one step, and trying it out is `TRIAL_STEPS`. */
  readonly steps: number;
  /** Temperatures, in units of weight. */
  readonly from: number;
  readonly to: number;
  /** The pass ends on a seating as good as this. */
  readonly goal: Readonly<Levels>;
  /** Swaps that add meetings are tried for their powers only above this many repeats. By default, the goal's. */
  readonly powerMark?: number;
}

export interface Candidate {
  readonly occupants: Occupants;
  readonly flaws: Readonly<Levels>;
}

export interface Finding extends Candidate {
  /** The flaws of the seating on which the pass ended. */
  readonly last: Readonly<Levels>;
}

const TRIAL_STEPS = 60;
const PARTNERS = 32;
const STAGES = 40;

export function isBetter(first: Readonly<Levels>, second: Readonly<Levels>): boolean {
  return weigh(first, STRICT) < weigh(second, STRICT);
}

export function candidateOf({ occupants, flaws }: Arrangement): Candidate {
  return { occupants: occupants.slice(), flaws: { ...flaws } };
}

/**
 * Simulated annealing. A move swaps two players between boards and shares out both boards' powers afresh,
 * so boards and powers are chosen together. Returns the best seating met, by the strict priorities.
 */
export function anneal(arrangement: Arrangement, pass: Pass, random: Random): Finding {
  const walk = new Walk(arrangement, pass, random);
  for (let stage = 0; stage < STAGES; stage++) {
    const temperature = pass.from * (pass.to / pass.from) ** (stage / (STAGES - 1));
    const end = (pass.steps * (stage + 1)) / STAGES;
    while (walk.steps < end && !walk.hasArrived) walk.moveOne(temperature);
  }
  return { ...walk.best, last: { ...arrangement.flaws } };
}

class Walk {
  best: Candidate;
  steps = 0;
  hasArrived = false;
  private readonly arrangement: Arrangement;
  private readonly boardCosts: BoardCosts;
  private readonly pass: Pass;
  private readonly random: Random;

  constructor(arrangement: Arrangement, pass: Pass, random: Random) {
    for (const board of arrangement.room.openSeatsByBoard.keys()) arrangement.sharePowers(board);
    arrangement.keep();
    this.arrangement = arrangement;
    this.boardCosts = new BoardCosts(arrangement, pass.weights);
    this.pass = pass;
    this.random = random;
    this.best = candidateOf(arrangement);
    this.hasArrived = arrangement.room.openSeats.length < 2 || !isBetter(pass.goal, arrangement.flaws);
  }

  /** Offers one seat to a run of others, and makes the first swap that the temperature allows. */
  moveOne(temperature: number): void {
    const { arrangement, boardCosts, random } = this;
    const { occupants, twins } = arrangement;
    const { openSeats, boardOfSeat } = arrangement.room;
    const seat = openSeats[Math.floor(random() * openSeats.length)] ?? 0;
    const player = occupants[seat] ?? 0;
    const board = boardOfSeat[seat] ?? 0;
    const hasTwin = twins[seat] !== NO_SEAT;
    const playsTwo = hasTwin || arrangement.flaws.samePowerTwice > 0;
    const allowance = -temperature * Math.log(1 - random());
    const limit = allowance + this.powersToGain();
    const partners = Math.min(PARTNERS, openSeats.length);
    let index = Math.floor(random() * openSeats.length);
    this.steps += partners;
    for (let count = 0; count < partners; count++) {
      index = index + 1 === openSeats.length ? 0 : index + 1;
      const other = openSeats[index] ?? 0;
      const otherBoard = boardOfSeat[other] ?? 0;
      // Within a board only a two-board player's power can matter: sharing out settles the rest.
      const isPromising =
        otherBoard === board
          ? playsTwo && other !== seat && count === 0
          : boardCosts.rise(player, board, occupants[other] ?? 0, otherBoard) <= limit + (hasTwin ? 1 : 0);
      if (isPromising && this.tryOut(seat, other, allowance)) return;
    }
  }

  private powersToGain(): number {
    const { flaws } = this.arrangement;
    const { weights, goal, powerMark = goal.repeatedPower } = this.pass;
    const spare = Math.min(Math.max(flaws.repeatedPower - powerMark, 0), 2);
    return spare * weights.repeatedPower + flaws.samePowerTwice * weights.samePowerTwice;
  }

  private tryOut(seat: number, other: number, allowance: number): boolean {
    const { arrangement, boardCosts } = this;
    if (!arrangement.canSwap(seat, other)) return false;
    const { occupants, room, flaws } = arrangement;
    const player = occupants[seat] ?? 0;
    const otherPlayer = occupants[other] ?? 0;
    const board = room.boardOfSeat[seat] ?? 0;
    const otherBoard = room.boardOfSeat[other] ?? 0;
    const before = weigh(flaws, this.pass.weights);
    this.steps += TRIAL_STEPS;
    const twin = arrangement.twins[seat] ?? NO_SEAT;
    arrangement.swap(seat, other);
    // A two-board player who takes the power of their other seat gives it up there.
    if (twin !== NO_SEAT) arrangement.sharePowers(room.boardOfSeat[twin] ?? 0);
    arrangement.sharePowers(board);
    arrangement.sharePowers(otherBoard);
    if (weigh(flaws, this.pass.weights) - before > allowance) {
      arrangement.takeBack();
      return false;
    }
    arrangement.keep();
    boardCosts.move(player, board, otherBoard);
    boardCosts.move(otherPlayer, otherBoard, board);
    if (isBetter(flaws, this.best.flaws)) {
      this.best = candidateOf(arrangement);
      this.hasArrived = !isBetter(this.pass.goal, flaws);
    }
    return true;
  }
}
