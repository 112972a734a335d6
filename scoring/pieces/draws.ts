import { say, type Words } from '../../words/message.ts';
import { arithmetic } from '../arithmetic.ts';
import { fixed, type Part, when } from './formula.ts';

/** Scores those in the draw by its size. `label` reads "3-way draw". */
export function inDraw(partFor: (size: number, label: Words) => Part, outside?: Part): Part {
  return when(
    (power) => power.inDraw,
    (power, position) =>
      partFor(position.drawSize, say('{size}-way draw', { size: position.drawSize }))(power, position),
    outside,
  );
}

export function splitByDraw(pot: number): Part {
  return inDraw(
    (size, label) => () => [{ label, working: arithmetic`${pot} ÷ ${size}`, points: pot / size }],
    fixed(say('Outside the draw'), 0),
  );
}

/** Reads a table that starts at a 2-way draw. Sizes that only a variant allows take its nearest entry. */
export function forDrawSize(table: readonly number[], size: number): number {
  const index = Math.min(Math.max(size - 2, 0), table.length - 1);
  return table[index] ?? 0;
}
