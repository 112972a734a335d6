import type { Route } from './convoy-routes.ts';
import { breakDeadlock } from './deadlocks.ts';
import type { Attack, Field, Question } from './forces.ts';
import { hopefulOutlook, type Outlook } from './outlook.ts';
import { attackStrength, defenceStrength, standoffStrength } from './strength.ts';

type Condition = (outlook: Outlook) => boolean;

/** Answers every question on the field, using only what is certain, so the order of orders cannot matter. */
export function resolve(field: Field): void {
  const doubts: Question[] = [];
  const hopeful = hopefulOutlook(doubts);
  let open: Question[] = [];
  for (const { passage, arrival } of field.attacks) open.push(passage, arrival);
  while (open.length > 0) {
    const waiting = new Map<Question, readonly Question[]>();
    for (const question of open) {
      question.answer ??= decide(conditionsFor(question, field), hopeful, doubts);
      if (question.answer === null) waiting.set(question, [...doubts]);
      doubts.length = 0;
    }
    if (waiting.size === open.length) breakDeadlock(waiting);
    open = [...waiting.keys()];
  }
}

/** Null while it could go either way; `doubts` then holds the questions that it hangs on. */
function decide(conditions: readonly Condition[], hopeful: Outlook, doubts: Question[]): boolean | null {
  for (const holds of conditions) {
    const earlier = doubts.length;
    if (!holds(hopeful)) return false;
    if (doubts.length > earlier && holds(hopeful.opposite)) doubts.length = earlier;
  }
  return doubts.length === 0 ? true : null;
}

function conditionsFor({ about, attack }: Question, field: Field): Condition[] {
  return about === 'convoy' ? [convoyCondition(attack, field)] : arrivalConditions(attack);
}

/** A move succeeds if it is stronger than the defence, and than every other move to the province. */
function arrivalConditions(attack: Attack): Condition[] {
  return [
    (outlook) => attackStrength(attack, outlook) > defenceStrength(attack, outlook.opposite),
    ...attack.rivals.map(
      (rival): Condition =>
        (outlook) =>
          attackStrength(attack, outlook) > standoffStrength(rival, outlook.opposite),
    ),
  ];
}

/** A convoy fails only when every route is broken. */
function convoyCondition(attack: Attack, field: Field): Condition {
  return (outlook) => (attack.routes ?? []).some((route) => isUnbroken(route, field, outlook));
}

/** Only dislodging a fleet breaks a route; attacking it does not. */
export function isUnbroken(route: Route, { forces }: Field, outlook: Outlook): boolean {
  const attacks = route.flatMap((sea) => forces.get(sea)?.attackers ?? []);
  if (attacks.some(({ arrival }) => arrival.answer === true)) return false;
  return !attacks.some(({ arrival }) => outlook.opposite.assume(arrival));
}
