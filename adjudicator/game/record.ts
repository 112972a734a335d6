import type { ByPower } from '../../diplomacy/variant.ts';
import { parsePhase } from '../phase.ts';
import type { Lists, PositionLists } from '../position-lists.ts';
import type { OrderRuling } from '../reader/read.ts';

/** A start in mid-game, or a correction to match the table. */
export interface PositionEntry extends PositionLists {
  readonly type: 'position';
  /** The phase to be played from it, such as "S1905M". */
  readonly phase: string;
}

export interface PhaseEntry {
  readonly type: 'phase';
  readonly phase: string;
  /** As written, one order to a string. */
  readonly orders: Lists;
  /** The language in which they are read. It is left out for English. */
  readonly language?: string;
  readonly rulings?: ByPower<readonly OrderRuling[]>;
  /**
   * Present once the phase is adjudicated: for each written order, its standard form or the verdict
   * that stopped it. The game is replayed from these, so a change to the reader never alters it.
   */
  readonly read?: Lists;
}

export type GameEntry = PositionEntry | PhaseEntry;

/** Plain JSON. An empty record is the opening position, and only the last entry may be open. */
export type GameRecord = readonly GameEntry[];

/** The orders being written, if there are any. */
export function openEntry(record: GameRecord): PhaseEntry | null {
  const last = record.at(-1);
  return last?.type === 'phase' && !last.read ? last : null;
}

/** What may be seen by anyone but the recorder. */
export function withoutOpenOrders(record: GameRecord): GameRecord {
  return openEntry(record) ? record.slice(0, -1) : record;
}

/** The game to the end of that year's winter, without open orders. */
export function upToYear(record: GameRecord, year: number): GameRecord {
  const closed = withoutOpenOrders(record);
  const end = closed.findIndex(({ phase }) => (parsePhase(phase)?.year ?? 0) > year);
  return end < 0 ? closed : closed.slice(0, end);
}
