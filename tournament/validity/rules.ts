import { problem } from '../../diplomacy/problem.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { variantOf } from '../lookup.ts';
import {
  type Rules,
  SECRECIES,
  SELECTION_METHOD_IDS,
  TIE_BREAK_IDS,
  type TopBoardRule,
  type TotalRule,
} from '../rules.ts';
import { findScoringSystem } from '../standings/board-scores.ts';
import type { Tournament } from '../tournament.ts';
import {
  choiceFaults,
  type Faults,
  factorFaults,
  firstRepeated,
  LIMITS,
  pointsFaults,
  wholeNumberFaults,
  yearFaults,
} from './faults.ts';

export function* rulesFaults(tournament: Tournament, rules: Rules): Faults {
  const variant = variantOf(tournament);
  yield* scoringFaults(tournament, rules.scoring);
  yield* totalFaults(rules.total);
  yield* choiceFaults(rules.twoBoards, 'twoBoards', 'The rule for two boards', ['best', 'sum']);
  yield* pointsFaults(rules.sitOutPoints, 'sitOutPoints', 'The score for sitting out');
  yield* tieBreakFaults(rules.tieBreaks);
  yield* choiceFaults(rules.bestCountry, 'bestCountry', 'The rule for best countries', ['score', 'centres']);
  yield* choiceFaults(rules.secrecy, 'secrecy', 'Secrecy', SECRECIES);
  if (rules.lastYear !== null) yield* yearFaults(rules.lastYear, 'lastYear', 'The last year', variant);
  if (rules.topBoard) yield* topBoardRuleFaults(rules.topBoard, 'topBoard', variant);
}

/** Null stands for the system of the round or the tournament. */
export function* scoringFaults(tournament: Tournament, id: string | null): Faults {
  if (id !== null && !findScoringSystem(tournament, id)) {
    yield problem(
      'unknown-system',
      'scoring',
      `There is no scoring system called “${id}”. Choose a listed one, such as sum-of-squares.`,
    );
  }
}

export function* topBoardRuleFaults(
  { decides, method }: TopBoardRule,
  path: string,
  variant: Variant,
): Faults {
  const label = 'The number of places that the top board decides';
  yield* wholeNumberFaults(decides, `${path}.decides`, label, 1, variant.sides.length);
  yield* choiceFaults(method, `${path}.method`, 'The selection method', SELECTION_METHOD_IDS);
}

function* totalFaults({ over, weights, rest }: TotalRule): Faults {
  yield* choiceFaults(over, 'total.over', 'What a total adds up', ['rounds', 'games']);
  if (weights.length > LIMITS.rounds) {
    yield problem('too-many', 'total.weights', `There are more than ${LIMITS.rounds} weights. Remove some.`);
  }
  for (const weight of weights) yield* factorFaults(weight, 'total.weights', 'Each weight');
  yield* factorFaults(rest, 'total.rest', 'The weight of further results');
}

function* tieBreakFaults(tieBreaks: readonly string[]): Faults {
  for (const id of tieBreaks) yield* choiceFaults(id, 'tieBreaks', 'A tie-break', TIE_BREAK_IDS);
  const repeated = firstRepeated(tieBreaks);
  if (repeated)
    yield problem('named-twice', 'tieBreaks', `The tie-break “${repeated}” is listed twice. List it once.`);
}
