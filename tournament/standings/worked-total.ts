import { allOf, decimal, joined, type Message, say } from '../../words/message.ts';
import type { PublicRound } from '../round.ts';
import type { TotalRule } from '../rules.ts';
import { percentOf } from './figures.ts';
import { divisorOf, totalOf, weighted } from './weights.ts';

/** In no order, so that the example shows the sorting. */
const INVENTED_SCORES = [30, 60, 10, 40, 20, 50, 5, 15];

/** "Example: scores of 30, 60 and 10, in that order, give 60 + 30 + 10 × 50% = 95." It is worked out as real totals are. */
export function workedTotal(rule: TotalRule, rounds: readonly Pick<PublicRound, 'alwaysCounts'>[]): Message {
  const count = rounds.length > 1 ? rounds.length : rule.weights.length + 2;
  const scores = INVENTED_SCORES.slice(0, count);
  const results = weighted(
    scores.map((points, index) => ({ points, alwaysCounts: rounds[index]?.alwaysCounts ?? false })),
    rule,
  );
  const counted = results
    .filter(({ dropped }) => !dropped)
    .sort((a, b) => Number(a.alwaysCounts) - Number(b.alwaysCounts) || b.points - a.points);
  const terms = counted.map(({ points, weight }) =>
    weight === 1 ? decimal(points) : say('{points} × {percent}%', { points, percent: percentOf(weight) }),
  );
  const sum = joined(' + ', terms.length > 0 ? terms : ['0']);
  const divisor = divisorOf(scores.length, rule);
  return say('Example: scores of {scores}, in that order, give {working} = {total}.', {
    scores: allOf(scores),
    working: divisor === null ? sum : joined('', ['(', sum, ') ÷ ', decimal(divisor)]),
    total: decimal(totalOf(results, scores.length, rule), 2),
  });
}
