import type { Power, Variant } from '../../diplomacy/variant.ts';
import type { SheetRecord } from './records.ts';

/** A row that stands for one seat. */
export interface SeatRecord extends SheetRecord {
  readonly power: Power;
}

/** What is taken for granted where a sheet does not say. */
export interface Assumptions {
  readonly variant: Variant;
  /** For final counts that come with no year. */
  readonly finalYear: number;
  /** For boards that come with no round. */
  readonly round: number;
  /** False when the sheet holds games that are still being played. */
  readonly ended: boolean;
}
