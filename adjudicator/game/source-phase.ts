import type { ProvinceId } from '../../diplomacy/map/provinces.ts';
import type { Phase } from '../phase.ts';
import type { Lists, PositionLists } from '../position-lists.ts';
import type { PhaseEntry } from './record.ts';

/** A phase of a game adjudicated elsewhere. */
export interface SourcePhase {
  readonly phase: Phase;
  /** Before the phase, where the source gives it. A star may mark a dislodged unit. */
  readonly position: PositionLists | null;
  /** Null if the phase was not played. Orders that wait to be played are their writers' secret. */
  readonly orders: Lists | null;
  /** Whether each move or retreat succeeded there, by the province that it starts from. */
  readonly moved?: Readonly<Record<ProvinceId, boolean>>;
  /** For a phase that is recorded here already, with its language and rulings. */
  readonly entry?: PhaseEntry;
}

/** What one file holds: phases in order, each once. */
export interface Source {
  readonly phases: readonly SourcePhase[];
  /** Nothing comes after its last phase. */
  readonly isFinished: boolean;
}

export function ordersOf({ orders }: SourcePhase): string[] {
  return Object.values(orders ?? {}).flat();
}
