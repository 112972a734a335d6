import { problem } from '../../diplomacy/problem.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import { variantOf } from '../lookup.ts';
import {
  type Rules,
  SECRECIES,
  SELECTION_METHOD_IDS,
  TOP_BOARD_TIES,
  type TopBoardRule,
  type VoteRules,
} from '../rules.ts';
import { findScoringSystem } from '../standings/board-scores.ts';
import type { Tournament } from '../tournament.ts';
import {
  choiceFaults,
  type Faults,
  LIMITS,
  numberFaults,
  pointsFaults,
  wholeNumberFaults,
  yearFaults,
} from './faults.ts';
import { stageFaults } from './stages.ts';
import { tieBreakFaults, totalFaults } from './totals.ts';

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
  yield* stageFaults(rules, variant);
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
  { earliestYear, leastToConcede, openAfter, passesOnCentres }: VoteRules,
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
  if (openAfter !== null)
    yield* wholeNumberFaults(
      openAfter,
      'votes.openAfter',
      say('The number of failed votes'),
      0,
      LIMITS.years,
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
  { decides, method, ties }: Pick<TopBoardRule, 'decides' | 'method' | 'ties'>,
  path: string,
  variant: Variant,
): Faults {
  const label = say('The number of places that the top board decides');
  yield* wholeNumberFaults(decides, `${path}.decides`, label, 1, variant.sides.length);
  yield* choiceFaults(method, `${path}.method`, say('The selection method'), SELECTION_METHOD_IDS);
  if (ties !== null) yield* choiceFaults(ties, `${path}.ties`, say('The rule for ties'), TOP_BOARD_TIES);
}
