import type { Question } from './forces.ts';

/** Each open question, with the questions that it hangs on. */
type Waiting = ReadonlyMap<Question, readonly Question[]>;

/**
 * Settles one circle of questions that hang only on each other.
 * With convoys in it, it is a paradox, and those convoys fail (the Szykman rule).
 * Otherwise it is a ring of units each moving to the next one's province, and all of them move.
 */
export function breakDeadlock(waiting: Waiting): void {
  const circle = innermostCircle(waiting);
  const convoys = circle.filter(({ about }) => about === 'convoy');
  for (const convoy of convoys) {
    convoy.answer = false;
    convoy.attack.inParadox = true;
  }
  if (convoys.length > 0) return;
  for (const move of circle) move.answer = true;
}

/** A question that merely waits on a circle reaches more than the circle's own members do. */
function innermostCircle(waiting: Waiting): Question[] {
  const reaches = [...waiting.keys()].map((question) => reachedFrom(question, waiting));
  return reaches.reduce((least, reach) => (reach.length < least.length ? reach : least));
}

function reachedFrom(start: Question, waiting: Waiting): Question[] {
  const reached = new Set([start]);
  for (const question of reached) {
    for (const next of waiting.get(question) ?? []) reached.add(next);
  }
  return [...reached];
}
