import { allOf, ordinal, say } from '../../words/message.ts';
import { addition, arithmetic } from '../arithmetic.ts';
import type { PowerPosition } from '../position.ts';
import type { Term } from '../score.ts';
import type { Part } from './formula.ts';

/** Negative when `a` places ahead of `b`, and 0 when they tie. */
export type Order = (a: PowerPosition, b: PowerPosition) => number;

/** A winner is first even when conceded the game from behind. */
export const byCentres: Order = (a, b) => Number(b.won) - Number(a.won) || b.centres - a.centres;

export const withEliminationOrder: Order = (a, b) => byCentres(a, b) || b.played - a.played;

/** Equals are parted by the latest recorded year in which they differed. */
export const byHistory: Order = (a, b) => {
  const leads = b.history.map((centres, year) => centres - (a.history[year] ?? 0));
  return byCentres(a, b) || (leads.findLast((lead) => lead !== 0) ?? 0);
};

/** Those in the draw tie for the first places, whatever their size. */
export function drawFirst(rest: Order): Order {
  return (a, b) => (a.inDraw || b.inDraw ? Number(b.inDraw) - Number(a.inDraw) : rest(a, b));
}

/** What each tied power gets, from the points of the places that they span and the number ahead of them. */
export type TieRule = (spanned: readonly number[], ahead: number) => Omit<Term, 'label'>;

export const sharedEvenly: TieRule = (spanned) => ({
  working: arithmetic`(${addition(spanned)}) ÷ ${spanned.length}`,
  points: spanned.reduce((total, points) => total + points, 0) / spanned.length,
});

export const lowestPlace: TieRule = (spanned) => ({
  working: say('lowest of {points}', { points: allOf(spanned) }),
  points: Math.min(...spanned),
});

export const sharedAndRounded: TieRule = (spanned, ahead) => {
  const { working, points } = sharedEvenly(spanned, ahead);
  return {
    working: Number.isInteger(points) ? working : say('{working}, rounded', { working }),
    points: Math.round(points),
  };
};

/** Points for 1st, 2nd and so on. Places past the table get nothing. */
export function places(table: readonly number[], order: Order, ties: TieRule = sharedEvenly): Part {
  return (power, { powers }) => {
    const ahead = powers.filter((other) => order(other, power) < 0).length;
    const level = powers.filter((other) => order(other, power) === 0);

    if (level.length === 1) {
      const points = table[ahead] ?? 0;
      return [
        {
          label: say('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place', {
            place: ahead + 1,
          }),
          working: arithmetic`${points}`,
          points,
        },
      ];
    }
    const [first, last] = [ordinal(ahead + 1), ordinal(ahead + level.length)];
    const label =
      level.length === 2
        ? say('Tied for {first} and {last}', { first, last })
        : say('Tied for {first} to {last}', { first, last });
    return [
      {
        label,
        ...ties(
          level.map((_, index) => table[ahead + index] ?? 0),
          ahead,
        ),
      },
    ];
  };
}
