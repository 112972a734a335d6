import type { Position, PowerPosition } from '../position.ts';
import { scoreOf, type Term } from '../score.ts';
import type { ScoringSystem } from '../system.ts';

/** A clause of a rule: what it gives one power, or no terms where it does not apply. */
export type Part = (power: PowerPosition, position: Position) => readonly Term[];

export type Condition = (power: PowerPosition, position: Position) => boolean;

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

export function fixed(label: string, points: number): Part {
  return () => [{ label, working: String(points), points }];
}
