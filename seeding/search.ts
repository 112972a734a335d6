import type { Random } from '../diplomacy/random.ts';
import { anneal, type Candidate, candidateOf, type Finding, isBetter, type Pass } from './anneal.ts';
import { Arrangement } from './arrangement.ts';
import { type Bound, lowerBound } from './bound.ts';
import { costsOf, type Levels, STRICT, weigh } from './costs.ts';
import { foresee } from './foresight.ts';
import { boundAsPlaced } from './placed-bound.ts';
import { proveMeetings } from './proof.ts';
import type { SeatingRequest } from './request.ts';
import { type Occupants, roomOf } from './room.ts';
import { grantWishes, Wishes } from './wishes.ts';

const QUENCH_STEPS_PER_SEAT = 3000;
const RULE_STEPS_PER_SEAT = 20_000;
const LEAST_RULE_STEPS = 300_000;
const PASSES = 10;
/** Small rooms are searched through in far fewer steps than this. */
const MOST_PASS_STEPS = 4_000_000;
const PASS_STEPS_PER_CUBED_SEAT = 100;
/** Placings leave far fewer swaps to choose from. */
const MOST_PLACED_PASS_STEPS = 600_000;
const LEAST_PASS_STEPS = 40_000;
/** With so few seats every way out of a seating may break a rule, so alternate passes start hot. */
const SMALL_ROOM = 14;

/** Meetings aside, the rest is easily settled. That sets the mark for the later passes. */
const RULES_FIRST: Levels = { samePowerTwice: 27, notApart: 9, misplaced: 2, repeatedPower: 1, meeting: 0 };

function gentleWeights(scale: number): Levels {
  return {
    samePowerTwice: 6 * scale,
    notApart: 3 * scale,
    misplaced: scale,
    repeatedPower: scale,
    meeting: 1,
  };
}

type Run = (from: Occupants, pass: Pass) => Finding;

/** The best seating that a bounded search finds. It stops early on one that cannot be bettered. */
export function searchSeating(request: SeatingRequest, start: Occupants, random: Random): Candidate {
  const room = roomOf(request);
  const costs = costsOf(request, room);
  const wishes = new Wishes(request, room, costs);
  const arranged = (occupants: Occupants): Arrangement => new Arrangement(room, costs, occupants);
  const bound = lowerBound(request);
  const goal = levelsOf(boundAsPlaced(request, bound));
  const [foreseen] = foresee(request, random)
    .map(({ occupants, reach }) => ({
      ...candidateOf(arranged(occupants)),
      reach,
      price: wishes.total(occupants),
    }))
    .sort(
      (a, b) => weigh(a.flaws, STRICT) - weigh(b.flaws, STRICT) || b.reach - a.reach || a.price - b.price,
    );
  // Any swap for the sake of a wish would lose the design, and with it the later rounds.
  if (foreseen && foreseen.reach > 0 && !isBetter(goal, foreseen.flaws)) return foreseen;
  const run: Run = (from, pass) => anneal(arranged(from), pass, random);
  const settled = settleRules(foreseen?.occupants ?? start, room.openSeats.length, goal, run);
  const best = reduceMeetings(request, settled, room.openSeats.length, { bound, goal }, run);
  return candidateOf(arranged(grantWishes(arranged(best.occupants), wishes, random)));
}

function levelsOf({ notApart, repeatedPowers, meetings }: Bound): Levels {
  return { samePowerTwice: 0, notApart, misplaced: 0, repeatedPower: repeatedPowers, meeting: meetings };
}

function breaksMore(first: Readonly<Levels>, second: Readonly<Levels>): boolean {
  return isBetter({ ...second, meeting: 0 }, { ...first, meeting: 0 });
}

function better(first: Candidate, second: Candidate): Candidate {
  return isBetter(second.flaws, first.flaws) ? second : first;
}

/** A plain descent is all that a large room needs. If it leaves more than meetings, those are set aside. */
function settleRules(start: Occupants, seats: number, goal: Levels, run: Run): Candidate {
  const quench = { weights: STRICT, steps: seats * QUENCH_STEPS_PER_SEAT, from: 0.1, to: 0.05, goal };
  const quenched = run(start, quench);
  if (!breaksMore(quenched.flaws, goal)) return quenched;
  const ruled = run(quenched.occupants, {
    weights: RULES_FIRST,
    steps: Math.max(seats * RULE_STEPS_PER_SEAT, LEAST_RULE_STEPS),
    from: 0.8,
    to: 0.08,
    goal: { ...goal, meeting: STRICT.repeatedPower - 1 },
  });
  return run(better(quenched, ruled).occupants, quench);
}

/**
 * Strict weights would wall the search in, so these passes use gentle ones, which let it cross a repeated
 * power on the way to fewer meetings. The weights double whenever a pass ends on such a trade.
 */
function reduceMeetings(
  request: SeatingRequest,
  start: Candidate,
  seats: number,
  aim: { readonly bound: Bound; readonly goal: Levels },
  run: Run,
): Candidate {
  const most = request.placings?.length ? MOST_PLACED_PASS_STEPS : MOST_PASS_STEPS;
  const steps = Math.min(Math.max(seats ** 3 * PASS_STEPS_PER_CUBED_SEAT, LEAST_PASS_STEPS), most);
  let best = start;
  let { goal } = aim;
  let scale = 2;
  for (let count = 0; count < PASSES && isBetter(goal, best.flaws); count++) {
    const from = seats <= SMALL_ROOM && count % 2 === 1 ? gentleWeights(scale).notApart : 0.42;
    const found = run(best.occupants, {
      weights: gentleWeights(scale),
      steps,
      from,
      to: 0.16,
      goal,
      powerMark: best.flaws.repeatedPower,
    });
    if (breaksMore(found.last, best.flaws)) scale *= 2;
    const isNew = count === 0 || isBetter(found.flaws, best.flaws);
    best = better(best, found);
    const { notApart, repeatedPower, meeting } = best.flaws;
    const reached = { notApart, repeatedPowers: repeatedPower, meetings: meeting };
    if (isNew)
      goal = {
        ...goal,
        meeting: Math.max(proveMeetings(request, aim.bound, reached).meetings, aim.goal.meeting),
      };
  }
  return best;
}
