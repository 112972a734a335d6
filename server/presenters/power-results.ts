import type { Side, Variant } from '../../diplomacy/variant.ts';
import { decimal } from '../../words/message.ts';
import { chipOf } from './power.ts';

interface PowerRecord {
  readonly side: Side;
  readonly meanCentres: number;
}

/** A row of the table of results by power. Its other figures are shown as they are. */
export function powerLine(variant: Variant, { side, meanCentres, ...counts }: PowerRecord): object {
  return { ...counts, chip: chipOf(variant, side.id), meanCentres: decimal(meanCentres, 1) };
}
