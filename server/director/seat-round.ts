import { randomInt } from 'node:crypto';
import type { Checked } from '../../diplomacy/problem.ts';
import { applySeating, type PlanInput, planSeating } from '../../tournament/seating/draft.ts';
import { readSeatingOptions } from '../forms/seating.ts';
import { type Done, done } from '../http/actions.ts';
import { directorPath } from '../http/paths.ts';
import type { DirectorVisit } from '../http/visit.ts';

/** Short enough to read out and type again. */
export function newSeed(): number {
  return randomInt(1, 1_000_000);
}

/** The search runs between two transactions, and the second refuses it if the roll call changed meanwhile. */
export async function seatRound(
  visit: DirectorVisit,
  input: Omit<PlanInput, 'options'>,
): Promise<Checked<Done>> {
  const options = readSeatingOptions(visit.form, visit.tournament);
  if (!options.ok) return options;
  const plan = planSeating(visit.tournament, { ...input, options: options.value });
  if (!plan.ok) return plan;
  const seating = await visit.services.slowWork.run('seat', plan.value.request);
  if (!seating.ok) return seating;
  const drafted = await visit.run((tournament) =>
    applySeating(tournament, { plan: plan.value, seating: seating.value }),
  );
  return done(drafted, () => directorPath(visit.tournament, 'rounds', input.round));
}
