import type { BoardResult } from '../diplomacy/result.ts';
import { type ByPower, byPower, type Power, type Variant } from '../diplomacy/variant.ts';
import { decimal, say } from '../words/message.ts';
import { arithmetic } from './arithmetic.ts';
import { type Position, positionOf } from './position.ts';
import { type Score, scoreOf } from './score.ts';
import type { ScoringSystem } from './system.ts';

/** A little under a solo, and far above a two-way draw. */
export const USUAL_JOINT_WIN_WORTH = 0.9;

/** Null until the board has counts. The result must have passed `checkResult`. */
export function scoreBoard(
  system: ScoringSystem,
  result: BoardResult,
  variant: Variant,
  jointWinWorth: number = USUAL_JOINT_WIN_WORTH,
): ByPower<Score> | null {
  const position = positionOf(result, variant);
  if (!position) return null;
  const scores = system.score(position);
  const winners = position.powers.filter(({ won }) => won).map(({ id }) => id);
  if (winners.length < 2) return scores;
  return byPower(variant, (power) =>
    winners.includes(power)
      ? jointWin(system, position, power, jointWinWorth)
      : (scores[power] ?? scoreOf([])),
  );
}

/** The terms of a win alone on the same counts, and one for what sharing it takes away. */
function jointWin(system: ScoringSystem, position: Position, winner: Power, worth: number): Score {
  const powers = position.powers.map((power) => ({ ...power, won: power.id === winner }));
  const { points, terms } = system.score({ ...position, powers })[winner] ?? scoreOf([]);
  const shared = {
    label: say('Joint win, worth {worth}% of a solo', { worth: worth * 100 }),
    working: arithmetic`${points} × (${decimal(worth, 6)} − 1)`,
    points: points * worth - points,
  };
  return scoreOf([...terms, shared]);
}
