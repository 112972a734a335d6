import type { Attack, Force } from './forces.ts';
import type { Outlook } from './outlook.ts';
import { supportedStrength } from './support.ts';

/** The unit that an attack must dislodge: one that stays, fails to leave or comes head on. */
export function standingDefender(attack: Attack, outlook: Outlook): Force | null {
  const { defender } = attack;
  if (!defender) return null;
  const leaves = defender.attack && !attack.headOn && outlook.assume(defender.attack.arrival);
  return leaves ? null : defender;
}

/** No power dislodges its own unit, or helps another power to do so. */
export function attackStrength(attack: Attack, outlook: Outlook): number {
  if (!outlook.assume(attack.passage)) return 0;
  const defendingPower = standingDefender(attack, outlook)?.unit.power ?? null;
  if (defendingPower === attack.force.unit.power) return 0;
  return supportedStrength(attack.force, outlook, defendingPower);
}

/** What the province's own unit puts up. One that was ordered to move cannot be supported in holding. */
export function defenceStrength(attack: Attack, outlook: Outlook): number {
  const defender = standingDefender(attack, outlook.opposite);
  if (!defender) return 0;
  return defender.attack && !attack.headOn ? 1 : supportedStrength(defender, outlook);
}

/** How hard a move keeps others out. A dislodged unit has no effect on its attacker's province. */
export function standoffStrength(attack: Attack, outlook: Outlook): number {
  if (!outlook.assume(attack.passage)) return 0;
  const { headOn } = attack;
  if (headOn && outlook.opposite.assume(headOn.arrival)) return 0;
  return supportedStrength(attack.force, outlook);
}
