import { comparePoints } from '../../scoring/score.ts';
import type { TotalRule } from '../rules.ts';

export interface Weighable {
  /** Before any weight. */
  readonly points: number;
  readonly alwaysCounts: boolean;
}

export interface Weight {
  readonly weight: number;
  readonly dropped: boolean;
  /** How many results this one is averaged with, itself included. `weight` already allows for it. */
  readonly averagedOver: number;
}

const IN_FULL: Weight = { weight: 1, dropped: false, averagedOver: 1 };

/** Of two equal results the earlier takes the earlier weight. */
export function weighted<R extends Weighable>(results: readonly R[], rule: TotalRule): (R & Weight)[] {
  const bestFirst = results
    .filter(({ alwaysCounts }) => !alwaysCounts)
    .sort((a, b) => comparePoints(a.points, b.points));
  const { weights } = rule.weightsFrom.findLast((step) => bestFirst.length >= step.results) ?? rule;
  return results.map((result) => {
    if (result.alwaysCounts) return { ...result, ...IN_FULL };
    const listed = weights[bestFirst.indexOf(result)];
    const averagedOver =
      listed === undefined && rule.restAs === 'average' ? bestFirst.length - weights.length : 1;
    const weight = listed ?? rule.rest / averagedOver;
    return { ...result, weight, dropped: weight === 0, averagedOver };
  });
}

/** Someone who only sat out has nothing to divide by, or a fraction that would multiply their points. */
export function divisorOf(games: number, { divideByGamesPlus: plus }: TotalRule): number | null {
  return plus === null || games + plus < 1 ? null : games + plus;
}

/** The bare number, without bonuses or the lines that explain it. */
export function totalOf(results: readonly (Weighable & Weight)[], games: number, rule: TotalRule): number {
  return (
    results.reduce((sum, { points, weight }) => sum + points * weight, 0) / (divisorOf(games, rule) ?? 1)
  );
}
