import { say, type Words } from '../../words/message.ts';
import { arithmetic } from '../arithmetic.ts';
import type { Position, PowerPosition } from '../position.ts';
import type { Part } from './formula.ts';
import { loneTop } from './tops.ts';

export function perCentre(rate: number, label = say('Centres')): Part {
  return ({ centres }) => [{ label, working: arithmetic`${centres} × ${rate}`, points: centres * rate }];
}

/** For a sole leader only. */
export function perCentreOfLead(rate: number): Part {
  return loneTop((_, { lead }) => [
    {
      label: say('Lead of {centres, plural, one {# centre} other {# centres}}', { centres: lead }),
      working: arithmetic`${lead} × ${rate}`,
      points: lead * rate,
    },
  ]);
}

interface Measure {
  readonly of: (power: PowerPosition, position: Position) => number;
  /** The measure as arithmetic, such as "12²". */
  readonly written: (power: PowerPosition, position: Position) => Words;
}

/** The power's percentage of the board's total of some measure. */
export function shareOf(label: Words, measure: Measure): Part {
  return (power, position) => {
    const total = position.powers.reduce((sum, each) => sum + measure.of(each, position), 0);
    const working = arithmetic`${measure.written(power, position)} ÷ ${total} × 100`;
    return [{ label, working, points: (100 * measure.of(power, position)) / total }];
  };
}
