import { randomInt } from 'node:crypto';
import type { Checked } from '../../diplomacy/problem.ts';
import { applySeating, type PlanInput, planSeating } from '../../tournament/seating/draft.ts';
import { type Done, done } from '../http/actions.ts';
import { directorPath } from '../http/paths.ts';
import type { DirectorVisit } from '../http/visit.ts';

/** Short enough to read out and type again. */
export function newSeed(): number {
  return randomInt(1, 1_000_000);
}

/** The search runs between two transactions, and the second refuses it if the roll changed meanwhile. */
export async function seatRound(visit: DirectorVisit, input: PlanInput): Promise<Checked<Done>> {
  const plan = planSeating(visit.tournament, input);
  if (!plan.ok) return plan;
  const draw = await visit.services.slowWork.run('seat', plan.value.request);
  if (!draw.ok) return draw;
  const drafted = await visit.run((tournament) =>
    applySeating(tournament, { plan: plan.value, seating: draw.value }),
  );
  return done(drafted, () => directorPath(visit.tournament, 'rounds', input.round));
}
