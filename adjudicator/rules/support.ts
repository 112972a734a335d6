import type { Power } from '../../diplomacy/variant.ts';
import type { Attack, Force } from './forces.ts';
import type { Outlook } from './outlook.ts';

/**
 * Support is cut by an attack from any province but the one into which it is given, and from
 * there by dislodgement. No power cuts its own support, and an army whose convoy fails cuts none.
 */
export function cuts(attack: Attack, supporter: Force, outlook: Outlook): boolean {
  const attacker = attack.force.unit;
  if (attacker.power === supporter.unit.power) return false;
  const { order } = supporter;
  const isFromTarget = order.kind === 'support' && order.to?.startsWith(attacker.province);
  return outlook.assume(isFromTarget ? attack.arrival : attack.passage);
}

/** The unit itself, and each support that is not cut, leaving out any from one power. */
export function supportedStrength(force: Force, outlook: Outlook, without: Power | null = null): number {
  let strength = 1;
  for (const supporter of force.supporters) {
    if (supporter.unit.power === without) continue;
    if (!supporter.attackers.some((attack) => cuts(attack, supporter, outlook.opposite))) strength++;
  }
  return strength;
}
