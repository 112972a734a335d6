import { type Message, say } from '../../words/message.ts';
import { arithmetic } from '../arithmetic.ts';
import type { Position, PowerPosition } from '../position.ts';
import { fixed, type Part, when, worked } from './formula.ts';

export function onTop(part: Part, otherwise?: Part): Part {
  return when((power) => power.onTop, part, otherwise);
}

export function loneTop(part: Part, otherwise?: Part): Part {
  return when((power, { toppers }) => power.onTop && toppers === 1, part, otherwise);
}

export function toppersSplit(pot: number): Part {
  return loneTop(
    fixed(say('Sole leader'), pot),
    onTop(worked(say('Shared top'), (_, { toppers }) => [arithmetic`${pot} ÷ ${toppers}`, pot / toppers])),
  );
}

/** Points for being on top, one centre behind it, two behind and so on. */
export function nearTheTop(table: readonly number[]): Part {
  return (power, position) => {
    const points = table[position.top - power.centres];
    return points === undefined ? [] : fixed(nearness(power, position), points)(power, position);
  };
}

/** Splits a pot by shares: so many for being on top, for one centre behind it, and so on. */
export function potNearTheTop(pot: number, shares: readonly number[]): Part {
  return (power, position) => {
    const sharesOf = ({ centres }: PowerPosition): number => shares[position.top - centres] ?? 0;
    const own = sharesOf(power);
    if (own === 0) return [];
    const all = position.powers.reduce((total, each) => total + sharesOf(each), 0);
    const working = arithmetic`${own} ÷ ${all} × ${pot}`;
    return [
      {
        label: say('{position}: share of the pot', { position: nearness(power, position) }),
        working,
        points: (pot * own) / all,
      },
    ];
  };
}

function nearness({ centres }: PowerPosition, { top, toppers }: Position): Message {
  if (centres < top)
    return say('{centres, plural, one {# centre} other {# centres}} behind the top', {
      centres: top - centres,
    });
  return toppers === 1 ? say('Sole leader') : say('Shared top');
}
