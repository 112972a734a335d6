// Totals that can be worked out, but are probably not what was meant.

import { type Problem, problem } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import type { PublicRound } from '../round.ts';
import type { TotalRule } from '../rules.ts';
import { versionOf } from '../version.ts';

/** Only when the total has just changed. `rounds` are those that count towards it. */
export function totalWarnings(
  former: TotalRule | null,
  total: TotalRule,
  rounds: readonly PublicRound[],
): Problem[] {
  if (versionOf(former) === versionOf(total)) return [];
  const { over, weights, weightsFrom, rest } = total;
  const choice = rounds.filter(({ alwaysCounts }) => !alwaysCounts).length;
  const tooMany = say(
    'The total counts the best {count} rounds, but there {rounds, plural, one {is only #} other {are only #}} to choose from. Count fewer, or add rounds.',
    { count: weights.length, rounds: choice },
  );
  const rising = say(
    'The percentages rise, so a worse result counts more than a better one. Unless you mean that, put the highest first.',
  );
  const lists = [weights, ...weightsFrom.map((step) => step.weights)];
  return [
    ...(over === 'rounds' && weights.length > Math.max(1, choice)
      ? [problem('too-few-rounds', '', tooMany)]
      : []),
    ...(lists.some((list) => rises([...list, rest])) ? [problem('weights-rise', '', rising)] : []),
  ];
}

function rises(weights: readonly number[]): boolean {
  return weights.some((weight, index) => weight > (weights[index - 1] ?? weight));
}
