import type { Unit } from '../../diplomacy/map/unit.ts';
import type { OrderOutcome } from '../outcome.ts';
import type { Dislodgement } from '../position.ts';

/** What one phase's orders do to the units. */
export interface Resolution {
  readonly units: readonly Unit[];
  readonly dislodged: readonly Dislodgement[];
  readonly outcomes: readonly OrderOutcome[];
}
