import { formatCount, formatNumber } from '../../diplomacy/wording.ts';
import type { PowerPosition } from '../position.ts';
import { type Part, when } from './formula.ts';

export function perCentre(rate: number, label = 'Centres'): Part {
  return ({ centres }) => [{ label, working: `${centres} × ${rate}`, points: centres * rate }];
}

/** For a lone top only. */
export function perCentreOfLead(rate: number): Part {
  return when(
    (power, { toppers }) => power.onTop && toppers === 1,
    (_, { lead }) => [
      { label: `Lead of ${formatCount(lead, 'centre')}`, working: `${lead} × ${rate}`, points: lead * rate },
    ],
  );
}

interface Measure {
  readonly of: (power: PowerPosition) => number;
  /** The measure as arithmetic, such as "12²". */
  readonly written: (power: PowerPosition) => string;
}

/** The power's percentage of the board's total of some measure. */
export function shareOf(label: string, measure: Measure): Part {
  return (power, { powers }) => {
    const total = powers.reduce((sum, each) => sum + measure.of(each), 0);
    const working = `${measure.written(power)} ÷ ${formatNumber(total)} × 100`;
    return [{ label, working, points: (100 * measure.of(power)) / total }];
  };
}
