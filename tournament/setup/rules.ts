import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged, withBoard } from '../editing.ts';
import { findTopBoard, variantOf } from '../lookup.ts';
import type { Rules, TopBoardRule } from '../rules.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal } from '../validity/faults.ts';
import { rulesFaults } from '../validity/rules.ts';
import { versionOf } from '../version.ts';
import { describeDifferences, systemName, type Wording, yesOrNo } from './differences.ts';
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
  const differences = describeDifferences(inWords(tournament, tournament.rules), inWords(tournament, rules));
  return changed('edit-rules', say('Changed {differences}', { differences }), value, warnings);
}

/** The method stays as it was, since its selection may be under way. */
function withTopBoardInStep(tournament: Tournament): Tournament {
  const board = findTopBoard(tournament)?.board;
  const decides = tournament.rules.topBoard?.decides;
  if (!board?.top || decides === undefined || decides === board.top.decides) return tournament;
  return withBoard(tournament, { ...board, top: { ...board.top, decides } });
}

function inWords(tournament: Tournament, rules: Rules): Wording {
  return {
    'the scoring system': systemName(tournament, rules.scoring),
    'what a total adds up': rules.total.over,
    'the weights': rules.total.weights.join(' / ') || 'none',
    'the weight of further results': String(rules.total.rest),
    'averaging further results': yesOrNo(rules.total.restAs === 'average'),
    'what is added to the games to divide by': String(rules.total.divideByGamesPlus ?? say('no division')),
    'the result on two boards': rules.twoBoards === 'best' ? say('the better game') : say('the sum'),
    'the score for sitting out': String(rules.sitOutPoints),
    'the tie-breaks': rules.tieBreaks.join(' then ').replaceAll('-', ' ') || 'none',
    'the measure for best countries': rules.bestCountry,
    'the standings': rules.secrecy,
    'the last year': String(rules.lastYear ?? 'none'),
    'the top board': topBoardInWords(rules.topBoard),
    'points for the first sit-out only': yesOrNo(rules.sitOutOnce),
    'best countries on the top board': yesOrNo(rules.bestCountryOnTopBoard),
    'public handicaps': yesOrNo(rules.handicapsRevealed),
    'draws including all survivors': yesOrNo(rules.votes.dias),
    'the first year for votes': String(rules.votes.earliestYear ?? 'any'),
    'the fewest centres for a concession': String(rules.votes.leastToConcede),
    'telling the vetoes': yesOrNo(rules.votes.tellsVetoes),
    'the centres that pass a vote': String(rules.votes.passesOnCentres ?? 'all'),
    'trust in reports': yesOrNo(rules.trustsReports),
    'self-registration': yesOrNo(rules.selfRegistration),
    'the delay on recorded games':
      rules.gameDelay === null
        ? say('until they end')
        : say('{count, plural, one {# year} other {# years}}', { count: rules.gameDelay }),
    'the games that count for a team': String(rules.teamGames ?? 'all'),
    'the worth of a joint win': String(rules.jointWinWorth),
  };
}

function topBoardInWords(rule: TopBoardRule | null): string {
  return rule
    ? say('one deciding {places, plural, one {# place} other {# places}} (selection: {method})', {
        places: rule.decides,
        method: rule.method,
      })
    : 'none';
}
