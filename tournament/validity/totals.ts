import { problem } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import type { TotalRule } from '../rules.ts';
import { TIE_BREAK_IDS } from '../rules.ts';
import type { Faults } from './faults.ts';
import { choiceFaults, factorFaults, firstRepeated, LIMITS, wholeNumberFaults } from './faults.ts';

export function* totalFaults({
  over,
  weights,
  weightsFrom,
  rest,
  restAs,
  divideByGamesPlus,
}: TotalRule): Faults {
  yield* choiceFaults(over, 'total.over', say('What a total adds up'), ['rounds', 'games']);
  yield* weightFaults(weights, 'total.weights');
  let fewest = 1;
  for (const [index, step] of weightsFrom.entries()) {
    const field = `total.weightsFrom.${index}`;
    yield* wholeNumberFaults(
      step.results,
      `${field}.results`,
      say('The number of results from which other weights apply'),
      fewest,
      LIMITS.rounds,
    );
    yield* weightFaults(step.weights, `${field}.weights`);
    fewest = step.results + 1;
  }
  yield* factorFaults(rest, 'total.rest', say('The weight of further results'));
  yield* choiceFaults(restAs, 'total.restAs', say('The way that further results count'), ['each', 'average']);
  if (divideByGamesPlus !== null) {
    yield* factorFaults(
      divideByGamesPlus,
      'total.divideByGamesPlus',
      say('The number added to the games played'),
    );
  }
}

function* weightFaults(weights: readonly number[], field: string): Faults {
  if (weights.length > LIMITS.rounds)
    yield problem(
      'too-many',
      field,
      say('There are more than {most} weights. Remove some.', { most: LIMITS.rounds }),
    );
  for (const weight of weights) yield* factorFaults(weight, field, say('Each weight'));
}

export function* tieBreakFaults(tieBreaks: readonly string[]): Faults {
  for (const id of tieBreaks) yield* choiceFaults(id, 'tieBreaks', say('A tie-break'), TIE_BREAK_IDS);
  const repeated = firstRepeated(tieBreaks);
  if (repeated)
    yield problem(
      'named-twice',
      'tieBreaks',
      say('The tie-break “{tieBreak}” is listed twice. List it once.', { tieBreak: repeated }),
    );
}
