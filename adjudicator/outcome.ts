import type { ProvinceId } from '../diplomacy/map/provinces.ts';
import type { Unit } from '../diplomacy/map/unit.ts';
import type { UnitOrder } from './order.ts';

/** What came of an order, and why. `describeOutcome` puts it into words. */
export type Cause =
  | { readonly kind: 'held' }
  | { readonly kind: 'moved'; readonly dislodging: Unit | null }
  /** Another unit tried for the same province, at least as strongly. */
  | { readonly kind: 'bounced'; readonly rival: Unit; readonly strength: number; readonly against: number }
  /** The unit in the province, or coming head on from it, was at least as strong. */
  | {
      readonly kind: 'repelled';
      readonly defender: Unit;
      readonly strength: number;
      readonly against: number;
    }
  | { readonly kind: 'own-unit'; readonly defender: Unit }
  /** It needed support from the defender's own power, which does not count. */
  | { readonly kind: 'own-support'; readonly defender: Unit }
  | { readonly kind: 'no-convoy' }
  | { readonly kind: 'convoy-broken'; readonly fleets: readonly Unit[] }
  | { readonly kind: 'paradox' }
  | { readonly kind: 'supported' }
  | { readonly kind: 'cut'; readonly by: Unit }
  | { readonly kind: 'convoyed' }
  /** The unit to be supported or convoyed did something else. */
  | { readonly kind: 'unmatched'; readonly actual: UnitOrder }
  | { readonly kind: 'went-by-land' }
  | { readonly kind: 'army-stopped' }
  | { readonly kind: 'dislodged' }
  | { readonly kind: 'retreated' }
  | { readonly kind: 'retreats-clashed'; readonly rivals: readonly Unit[] }
  | { readonly kind: 'disbanded' }
  | { readonly kind: 'built' }
  /** Removed because no order was given. It was this many steps from its power's nearest centre. */
  | { readonly kind: 'farthest'; readonly distance: number | null };

export interface OrderOutcome {
  /** For a unit with no order to follow, the hold or disband that the rules give it. */
  readonly order: UnitOrder;
  /** False where the rules supplied the order. */
  readonly ordered: boolean;
  readonly succeeded: boolean;
  readonly cause: Cause;
  /** The attacker, where it stood, if this unit was dislodged. */
  readonly dislodgedBy: Unit | null;
  /** The seas along which a convoyed army goes or tries to go, in order. Otherwise empty. */
  readonly route: readonly ProvinceId[];
}
