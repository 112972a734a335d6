import { provinceOf } from '../../diplomacy/map/provinces.ts';
import { stepsFrom, type Unit, unitAt } from '../../diplomacy/map/unit.ts';
import type { Order } from '../order.ts';
import type { Dislodgement, Position } from '../position.ts';
import { dislodger, outcomeOf } from './causes.ts';
import { type Attack, deploy, type Field, type Force } from './forces.ts';
import { HINDSIGHT } from './outlook.ts';
import type { Resolution } from './resolution.ts';
import { resolve } from './resolve.ts';
import { standoffStrength } from './strength.ts';

export function resolveMovement(position: Position, orders: readonly Order[]): Resolution {
  const field = deploy(position, orders);
  resolve(field);
  const forces = [...field.forces.values()];
  const units = forces.filter((force) => !dislodger(force)).map(unitAfter);
  const dislodged: Dislodgement[] = [];
  for (const force of forces) {
    const attack = dislodger(force);
    if (attack) dislodged.push(dislodge(force.unit, attack, units, field));
  }
  return { units, dislodged, outcomes: forces.map((force) => outcomeOf(force, field)) };
}

function unitAfter({ unit, order, attack }: Force): Unit {
  return order.kind === 'move' && attack?.arrival.answer ? unitAt(unit.power, unit.type, order.to) : unit;
}

/**
 * A unit may not retreat to an occupied province, to one left empty by a standoff,
 * or to its attacker's province unless the attacker came by convoy.
 */
function dislodge(unit: Unit, attack: Attack, standing: readonly Unit[], { attacks }: Field): Dislodgement {
  const from = attack.force.unit.province;
  const retreats = stepsFrom(unit).filter((step) => {
    const province = provinceOf(step);
    if (province === from && !attack.routes) return false;
    if (standing.some((other) => other.province === province)) return false;
    return !attacks.some((other) => other.to === province && standoffStrength(other, HINDSIGHT) > 0);
  });
  return { unit, from, retreats };
}
