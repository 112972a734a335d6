import type { Side, Variant } from '../../diplomacy/variant.ts';
import { decimal, type Message } from '../../words/message.ts';
import { type Chip, chipOf } from './power.ts';

interface Tallies {
  readonly games: number;
  readonly tops: number;
  readonly wins: number;
  readonly eliminations: number;
}

interface PowerLine extends Tallies {
  readonly chip: Chip;
  readonly meanCentres: Message;
}

export interface PowerLines {
  readonly powers: readonly PowerLine[];
}

/** A row of the table of results by power. */
export function powerLine(
  variant: Variant,
  {
    side,
    meanCentres,
    games,
    tops,
    wins,
    eliminations,
  }: Tallies & { readonly side: Side; readonly meanCentres: number },
): PowerLine {
  return {
    chip: chipOf(variant, side.id),
    meanCentres: decimal(meanCentres, 1),
    games,
    tops,
    wins,
    eliminations,
  };
}
