import type { Random } from '../diplomacy/random.ts';
import { anneal, type Cooling } from './anneal.ts';
import { Arrangement } from './arrangement.ts';
import { pricing, type Weights } from './costs.ts';
import { FLAW_KINDS, type FlawKind, type FlawTotals, flawsOf, totalFlaws } from './flaws.ts';
import { experienceOf } from './history.ts';
import type { DrawRequest, Seating } from './request.ts';
import { type Occupants, roomOf, seatingsOf } from './room.ts';

export interface Candidate {
  readonly occupants: Occupants;
  readonly boards: readonly Seating[];
  readonly totals: FlawTotals;
}

const PASSES = 6;
const STEPS_PER_SEAT = 4000;
const MOST_STEPS = 400_000;

/** Meetings aside, the rules and the powers are easily settled. That sets the mark for later passes. */
const RULES_FIRST: Weights = { samePowerTwice: 9, notApart: 3, repeatedPower: 1, meeting: 0 };

/** So far apart that no swap can trade a flaw for any number of lesser ones. */
const STRICT: Weights = { samePowerTwice: 1e8, notApart: 1e6, repeatedPower: 1e4, meeting: 1 };

function gentleWeights(repeatedPower: number): Weights {
  return { samePowerTwice: 9 * repeatedPower, notApart: 3 * repeatedPower, repeatedPower, meeting: 1 };
}

/**
 * Strict weights would wall the search in, so most passes use gentle ones, which let it cross a repeated
 * power on the way to fewer meetings. What each pass finds is judged by the strict priorities, and the
 * weights are doubled whenever a pass has made a trade that those forbid.
 */
export function searchSeating(request: DrawRequest, start: Occupants, random: Random): Candidate {
  const room = roomOf(request);
  const priced = pricing(request, room, experienceOf(request.history));
  const steps = Math.min(room.openSeats.length * STEPS_PER_SEAT, MOST_STEPS);

  function pass(from: Occupants, weights: Weights, cooling: Cooling): Candidate {
    const occupants = anneal(new Arrangement(room, priced(weights), from), room, cooling, random);
    const boards = seatingsOf(request, occupants);
    return { occupants, boards, totals: totalFlaws(flawsOf(request, boards)) };
  }

  let best = pass(start, RULES_FIRST, { steps, from: 0.4, to: 0.08 });
  let powerWeight = 2;
  for (let count = 0; count < PASSES && !isFlawless(best); count++) {
    const found = pass(best.occupants, gentleWeights(powerWeight), { steps, from: 0.6, to: 0.1 });
    const kind = decidingKind(found, best);
    if (isBetter(found, best)) best = found;
    else if (kind && kind !== 'repeat-meeting') powerWeight *= 2;
  }
  if (isFlawless(best)) return best;
  const polished = pass(best.occupants, STRICT, { steps, from: 0.5, to: 0.1 });
  return isBetter(polished, best) ? polished : best;
}

function isFlawless({ totals }: Candidate): boolean {
  return FLAW_KINDS.every((kind) => totals[kind] === 0);
}

function decidingKind(first: Candidate, second: Candidate): FlawKind | undefined {
  return FLAW_KINDS.find((kind) => first.totals[kind] !== second.totals[kind]);
}

function isBetter(first: Candidate, second: Candidate): boolean {
  const kind = decidingKind(first, second);
  return kind !== undefined && first.totals[kind] < second.totals[kind];
}
