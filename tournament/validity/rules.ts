import { problem } from '../../diplomacy/problem.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import { variantOf } from '../lookup.ts';
import {
  type Rules,
  SECRECIES,
  SELECTION_METHOD_IDS,
  TIE_BREAK_IDS,
  type TopBoardRule,
  type TotalRule,
  type VoteRules,
} from '../rules.ts';
import { findScoringSystem } from '../standings/board-scores.ts';
import type { Tournament } from '../tournament.ts';
import {
  choiceFaults,
  type Faults,
  factorFaults,
  firstRepeated,
  LIMITS,
  numberFaults,
  pointsFaults,
  wholeNumberFaults,
  yearFaults,
} from './faults.ts';

export function* rulesFaults(tournament: Tournament, rules: Rules): Faults {
  const variant = variantOf(tournament);
  yield* systemFaults(tournament, rules.scoring);
  yield* totalFaults(rules.total);
  yield* choiceFaults(rules.twoBoards, 'twoBoards', say('The rule for two boards'), ['best', 'sum']);
  yield* pointsFaults(rules.sitOutPoints, 'sitOutPoints', say('The score for sitting out'));
  yield* tieBreakFaults(rules.tieBreaks);
  yield* choiceFaults(rules.bestCountry, 'bestCountry', say('The rule for best countries'), [
    'score',
    'centres',
  ]);
  yield* choiceFaults(rules.secrecy, 'secrecy', say('The secrecy of results'), SECRECIES);
  if (rules.lastYear !== null) yield* yearFaults(rules.lastYear, 'lastYear', say('The last year'), variant);
  if (rules.topBoard) yield* topBoardRuleFaults(rules.topBoard, 'topBoard', variant);
  yield* voteRuleFaults(rules.votes, variant);
  if (rules.gameDelay !== null) {
    yield* wholeNumberFaults(
      rules.gameDelay,
      'gameDelay',
      say('The delay on recorded games'),
      0,
      LIMITS.years,
    );
  }
  if (rules.teamGames !== null) {
    yield* wholeNumberFaults(
      rules.teamGames,
      'teamGames',
      say('The number of games that a team counts'),
      1,
      LIMITS.players,
    );
  }
  yield* numberFaults(rules.jointWinWorth, 'jointWinWorth', say('The value of a joint win'), 0, 1);
}

function* voteRuleFaults(
  { earliestYear, leastToConcede, passesOnCentres }: VoteRules,
  variant: Variant,
): Faults {
  const { centreTotal } = variant;
  if (earliestYear !== null)
    yield* yearFaults(earliestYear, 'votes.earliestYear', say('The first year for votes'), variant);
  yield* wholeNumberFaults(
    leastToConcede,
    'votes.leastToConcede',
    say('The number of centres needed for a concession'),
    1,
    centreTotal,
  );
  if (passesOnCentres !== null) {
    yield* wholeNumberFaults(
      passesOnCentres,
      'votes.passesOnCentres',
      say('The number of centres that passes a vote'),
      1,
      centreTotal,
    );
  }
}

/** Null stands for the system of the round or the tournament. */
export function* systemFaults(tournament: Tournament, id: string | null): Faults {
  if (id !== null && !findScoringSystem(tournament, id)) {
    yield problem(
      'unknown-system',
      'scoring',
      say('There is no scoring system called “{id}”. Choose a listed one, such as sum-of-squares.', { id }),
    );
  }
}

export function* topBoardRuleFaults(
  { decides, method }: TopBoardRule,
  path: string,
  variant: Variant,
): Faults {
  const label = say('The number of places that the top board decides');
  yield* wholeNumberFaults(decides, `${path}.decides`, label, 1, variant.sides.length);
  yield* choiceFaults(method, `${path}.method`, say('The selection method'), SELECTION_METHOD_IDS);
}

function* totalFaults({ over, weights, rest, restAs, divideByGamesPlus }: TotalRule): Faults {
  yield* choiceFaults(over, 'total.over', say('What a total adds up'), ['rounds', 'games']);
  if (weights.length > LIMITS.rounds) {
    yield problem(
      'too-many',
      'total.weights',
      say('There are more than {most} weights. Remove some.', { most: LIMITS.rounds }),
    );
  }
  for (const weight of weights) yield* factorFaults(weight, 'total.weights', say('Each weight'));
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

function* tieBreakFaults(tieBreaks: readonly string[]): Faults {
  for (const id of tieBreaks) yield* choiceFaults(id, 'tieBreaks', say('A tie-break'), TIE_BREAK_IDS);
  const repeated = firstRepeated(tieBreaks);
  if (repeated)
    yield problem(
      'named-twice',
      'tieBreaks',
      say('The tie-break “{tieBreak}” is listed twice. List it once.', { tieBreak: repeated }),
    );
}
