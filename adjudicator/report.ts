import type { ProvinceId } from '../diplomacy/map/provinces.ts';
import type { ByPower, Power } from '../diplomacy/variant.ts';
import type { Message } from '../words/message.ts';
import type { OrderOutcome } from './outcome.ts';
import type { Phase } from './phase.ts';
import type { Dislodgement, Position } from './position.ts';
import type { Reading } from './reading.ts';

export interface Capture {
  readonly centre: ProvinceId;
  readonly by: Power;
  readonly from: Power | null;
}

/** One adjudicated phase. */
export interface PhaseReport {
  readonly phase: Phase;
  /** "Fall 1901 retreats" */
  readonly label: Message;
  readonly before: Position;
  readonly after: Position;
  /** Each power's orders as written, and how they were read. */
  readonly readings: ByPower<readonly Reading[]>;
  /** One for every unit that had a part in the phase, ordered or not. */
  readonly outcomes: readonly OrderOutcome[];
  /** The units dislodged in this phase, including those with nowhere to go. */
  readonly dislodgements: readonly Dislodgement[];
  /** Whether this phase ended a fall, so that `after.centres` is the year's count. */
  readonly endsFall: boolean;
  readonly captures: readonly Capture[];
}
