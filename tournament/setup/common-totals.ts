// The totals that events often use, by name.
import { type Message, say } from '../../words/message.ts';
import { DEFAULT_RULES, type TotalRule } from '../rules.ts';

interface CommonTotal {
  readonly id: string;
  readonly name: Message;
  readonly total: TotalRule;
}

const THIRD = 1 / 3;

/** Only the results that the weights reach count. With no weights, all count in full. */
export function weighing(weights: readonly number[]): TotalRule {
  return { ...DEFAULT_RULES.total, weights, rest: weights.length > 0 ? 0 : 1 };
}

export function bestOf(count: number): TotalRule {
  return weighing(Array.from({ length: count }, () => 1));
}

export const COMMON_TOTALS: readonly CommonTotal[] = [
  { id: 'half-the-third', name: say('The best two, and half of the third'), total: weighing([1, 1, 0.5]) },
  { id: '100-80-40', name: say('100%, 80% and 40%'), total: weighing([1, 0.8, 0.4]) },
  { id: '100-100-80-40', name: say('100%, 100%, 80% and 40%'), total: weighing([1, 1, 0.8, 0.4]) },
  {
    id: 'half-the-average',
    name: say('The best two, and half the average of the rest'),
    total: { ...bestOf(2), rest: 0.5, restAs: 'average' },
  },
  {
    id: 'half-or-thirds',
    name: say('The best two games, and part of the next one or two'),
    total: {
      ...weighing([1, 1, 0.5]),
      over: 'games',
      weightsFrom: [{ results: 4, weights: [1, 1, THIRD, THIRD] }],
    },
  },
  {
    id: 'games-plus-ten',
    name: say('All games, divided by their number plus 10'),
    total: { ...weighing([]), over: 'games', divideByGamesPlus: 10 },
  },
];
