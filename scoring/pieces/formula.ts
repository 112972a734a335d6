import type { Words } from '../../words/message.ts';
import { arithmetic } from '../arithmetic.ts';
import type { Position, PowerPosition } from '../position.ts';
import { scoreOf, type Term } from '../score.ts';
import type { ScoringSystem } from '../system.ts';

/** A clause of a rule: what it gives one power, or no terms where it does not apply. */
export type Part = (power: PowerPosition, position: Position) => readonly Term[];

type Condition = (power: PowerPosition, position: Position) => boolean;

/** Scores each power by the sum of the parts. */
export function formula(...parts: readonly Part[]): ScoringSystem['score'] {
  const whole = sum(...parts);
  return (position) =>
    Object.fromEntries(position.powers.map((power) => [power.id, scoreOf(whole(power, position))]));
}

export function sum(...parts: readonly Part[]): Part {
  return (power, position) => parts.flatMap((part) => part(power, position));
}

export function when(condition: Condition, part: Part, otherwise: Part = () => []): Part {
  return (power, position) => (condition(power, position) ? part : otherwise)(power, position);
}

export function fixed(label: Words, points: number): Part {
  return () => [{ label, working: arithmetic`${points}`, points }];
}

/** Points that the rule works out in a way of its own. */
export function worked(
  label: Words,
  work: (power: PowerPosition, position: Position) => readonly [working: Words, points: number],
): Part {
  return (power, position) => {
    const [working, points] = work(power, position);
    return [{ label, working, points }];
  };
}

export function pointsOf(part: Part, power: PowerPosition, position: Position): number {
  return scoreOf(part(power, position)).points;
}

/** Keeps the part's own terms, and adds one for what the factor gives or takes. */
export function scaled(label: Words, factor: number, part: Part): Part {
  return sum(
    part,
    worked(label, (power, position) => {
      const points = pointsOf(part, power, position);
      return [arithmetic`${points} × (${factor} − 1)`, points * (factor - 1)];
    }),
  );
}

export function greaterOf(first: Part, second: Part): Part {
  return when(
    (power, position) => pointsOf(first, power, position) >= pointsOf(second, power, position),
    first,
    second,
  );
}
