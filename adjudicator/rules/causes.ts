import type { Unit } from '../../diplomacy/map/unit.ts';
import type { Convoy, Support } from '../order.ts';
import type { Cause, OrderOutcome } from '../outcome.ts';
import type { Route } from './convoy-routes.ts';
import { type Attack, type Field, type Force, matches } from './forces.ts';
import { HINDSIGHT } from './outlook.ts';
import { isUnbroken } from './resolve.ts';
import { attackStrength, defenceStrength, standingDefender, standoffStrength } from './strength.ts';
import { cuts, supportedStrength } from './support.ts';

const SUCCESSES: ReadonlySet<Cause['kind']> = new Set(['held', 'moved', 'supported', 'convoyed']);

/** What came of a unit's order on a resolved field. */
export function outcomeOf(force: Force, field: Field): OrderOutcome {
  const { order, ordered, attack } = force;
  const dislodgedBy = dislodger(force)?.force.unit ?? null;
  const cause = causeFor(force, field);
  const route = attack ? routeTaken(attack, field) : [];
  return { order, ordered, succeeded: SUCCESSES.has(cause.kind), cause, dislodgedBy, route };
}

export function dislodger({ attack, attackers }: Force): Attack | undefined {
  return attack?.arrival.answer ? undefined : attackers.find(({ arrival }) => arrival.answer);
}

function routeTaken({ routes }: Attack, field: Field): Route {
  return routes?.find((route) => isUnbroken(route, field, HINDSIGHT)) ?? routes?.[0] ?? [];
}

function causeFor(force: Force, field: Field): Cause {
  const { order, attack } = force;
  if (attack) return attack.passage.answer ? moveCause(attack) : strandedCause(attack, field);
  if (order.kind === 'support' || order.kind === 'convoy') return helpCause(force, order, field);
  return { kind: dislodger(force) ? 'dislodged' : 'held' };
}

function moveCause(attack: Attack): Cause {
  const defender = standingDefender(attack, HINDSIGHT)?.unit ?? null;
  if (attack.arrival.answer) return { kind: 'moved', dislodging: defender };
  const strength = supportedStrength(attack.force, HINDSIGHT);
  const defence = defenceStrength(attack, HINDSIGHT);
  const [rival] = attack.rivals
    .map((other) => ({ rival: other.force.unit, against: standoffStrength(other, HINDSIGHT) }))
    .sort((a, b) => b.against - a.against || byProvince(a.rival, b.rival));
  if (rival && rival.against >= strength && rival.against > defence)
    return { kind: 'bounced', strength, ...rival };
  if (!defender) throw new Error('A move to a free province failed without a rival');
  if (defender.power === attack.force.unit.power) return { kind: 'own-unit', defender };
  if (strength > defence && attackStrength(attack, HINDSIGHT) < strength)
    return { kind: 'own-support', defender };
  return { kind: 'repelled', defender, strength, against: defence };
}

function strandedCause({ routes, inParadox }: Attack, { forces }: Field): Cause {
  if (inParadox) return { kind: 'paradox' };
  const fleets = [...new Set(routes?.flat())]
    .flatMap((sea) => forces.get(sea) ?? [])
    .filter(dislodger)
    .map(({ unit }) => unit);
  return fleets.length > 0 ? { kind: 'convoy-broken', fleets } : { kind: 'no-convoy' };
}

function helpCause(force: Force, order: Support | Convoy, field: Field): Cause {
  const target = field.forces.get(order.target.province);
  if (target && !matches(order, target.order)) return { kind: 'unmatched', actual: target.order };
  if (order.kind === 'support') return supportCause(force, target?.attack ?? null);
  if (dislodger(force)) return { kind: 'dislodged' };
  const army = target?.attack;
  if (!army?.routes) return { kind: 'went-by-land' };
  if (!army.passage.answer) return strandedCause(army, field);
  return { kind: army.arrival.answer ? 'convoyed' : 'army-stopped' };
}

function supportCause(force: Force, supported: Attack | null): Cause {
  const [by] = force.attackers
    .filter((attack) => cuts(attack, force, HINDSIGHT))
    .map((attack) => attack.force.unit)
    .sort(byProvince);
  if (by) return { kind: 'cut', by };
  return { kind: supported?.passage.answer === false ? 'army-stopped' : 'supported' };
}

function byProvince(a: Unit, b: Unit): number {
  return a.province < b.province ? -1 : 1;
}
