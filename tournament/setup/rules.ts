import { decimal, joined, type Message, say, sayAs } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged, withBoard } from '../editing.ts';
import { findTopBoard, variantOf } from '../lookup.ts';
import type { Rules, Secrecy, TopBoardRule } from '../rules.ts';
import { tieBreaksOf } from '../standings/tie-breaks.ts';
import { selectionMethod } from '../top-board/methods.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal } from '../validity/faults.ts';
import { rulesFaults } from '../validity/rules.ts';
import { versionOf } from '../version.ts';
import {
  describeDifferences,
  flagPart,
  listPart,
  NONE,
  numberPart,
  part,
  systemPart,
  type Wording,
} from './differences.ts';
import { misfit, misfitRefusal, withSuitableSystems } from './suitable-systems.ts';

interface RulesEdit {
  readonly version: string;
  readonly rules: Rules;
}

export function rulesVersion(tournament: Tournament): string {
  return versionOf(tournament.rules);
}

export function editRules(tournament: Tournament, { version, rules }: RulesEdit): Outcome {
  // Checked before comparing, since a year that is not a number has the same version as no year.
  const refusal = firstRefusal(rulesFaults(tournament, rules));
  if (refusal) return refusal;
  if (versionOf(rules) === rulesVersion(tournament)) return unchanged('edit-rules', tournament);
  if (version !== rulesVersion(tournament)) return staleRefusal(say('the rules'));
  const isNewSystem = rules.scoring !== tournament.rules.scoring;
  const unsuitable = isNewSystem && misfitRefusal(misfit(tournament, rules.scoring, variantOf(tournament)));
  if (unsuitable) return unsuitable;
  const { value, warnings } = withSuitableSystems(tournament, withTopBoardInStep({ ...tournament, rules }));
  const differences = describeDifferences(
    rulesInWords(tournament, tournament.rules),
    rulesInWords(tournament, rules),
  );
  return changed('edit-rules', say('Changed {differences}', { differences }), value, warnings);
}

/** The method stays as it was, since its selection may be under way. */
function withTopBoardInStep(tournament: Tournament): Tournament {
  const board = findTopBoard(tournament)?.board;
  const decides = tournament.rules.topBoard?.decides;
  if (!board?.top || decides === undefined || decides === board.top.decides) return tournament;
  return withBoard(tournament, { ...board, top: { ...board.top, decides } });
}

const SECRECY_WORDS: Readonly<Record<Secrecy, Message>> = {
  live: sayAs('standings', 'live'),
  frozen: sayAs('standings', 'frozen'),
  hidden: sayAs('standings', 'hidden'),
};

export function rulesInWords(tournament: Tournament, rules: Rules): Wording {
  const { total, votes, twoBoards, tieBreaks, bestCountry, gameDelay } = rules;
  const all = sayAs('the value of a setting', 'all');
  return {
    scoring: systemPart(tournament, rules.scoring),
    over: part(
      say('what a total adds up'),
      total.over,
      total.over === 'rounds' ? say('rounds') : say('games'),
    ),
    weights: part(
      say('the weights'),
      total.weights,
      total.weights.length === 0
        ? NONE
        : joined(
            ' / ',
            total.weights.map((weight) => decimal(weight, 6)),
          ),
    ),
    rest: numberPart(say('the weight of further results'), total.rest),
    restAs: flagPart(say('averaging further results'), total.restAs === 'average'),
    divideByGamesPlus: numberPart(
      say('what is added to the games to divide by'),
      total.divideByGamesPlus,
      say('no division'),
    ),
    twoBoards: part(
      say('the result on two boards'),
      twoBoards,
      twoBoards === 'best' ? say('the better game') : say('the sum'),
    ),
    sitOutPoints: numberPart(say('the score for sitting out'), rules.sitOutPoints),
    tieBreaks: listPart(
      say('the tie-breaks'),
      tieBreaks,
      tieBreaksOf(tieBreaks).map(({ inSentence }) => inSentence),
    ),
    bestCountry: part(
      say('the measure for best countries'),
      bestCountry,
      bestCountry === 'score' ? say('score') : say('centres'),
    ),
    secrecy: part(say('the standings'), rules.secrecy, SECRECY_WORDS[rules.secrecy]),
    lastYear: numberPart(say('the last year'), rules.lastYear),
    topBoard: part(say('the top board'), rules.topBoard, topBoardInWords(rules.topBoard)),
    sitOutOnce: flagPart(say('points for the first sit-out only'), rules.sitOutOnce),
    bestCountryOnTopBoard: flagPart(say('best countries on the top board'), rules.bestCountryOnTopBoard),
    handicapsRevealed: flagPart(say('public handicaps'), rules.handicapsRevealed),
    dias: flagPart(say('draws including all survivors'), votes.dias),
    earliestYear: numberPart(say('the first year for votes'), votes.earliestYear, sayAs('a year', 'any')),
    leastToConcede: numberPart(say('the fewest centres for a concession'), votes.leastToConcede),
    tellsVetoes: flagPart(say('showing the number of vetoes'), votes.tellsVetoes),
    passesOnCentres: numberPart(say('the centres that pass a vote'), votes.passesOnCentres, all),
    trustsReports: flagPart(say('trust in reports'), rules.trustsReports),
    selfRegistration: flagPart(say('self-registration'), rules.selfRegistration),
    gameDelay: part(
      say('the delay on recorded games'),
      gameDelay,
      gameDelay === null
        ? say('until they end')
        : say('{count, plural, one {# year} other {# years}}', { count: gameDelay }),
    ),
    teamGames: numberPart(say('the games that count for a team'), rules.teamGames, all),
    jointWinWorth: numberPart(say('the value of a joint win'), rules.jointWinWorth),
  };
}

function topBoardInWords(rule: TopBoardRule | null): Message {
  return rule
    ? say('one deciding {places, plural, one {# place} other {# places}} (selection: {method})', {
        places: rule.decides,
        method: selectionMethod(rule.method).name,
      })
    : NONE;
}
