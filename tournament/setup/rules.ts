import type { Problem } from '../../diplomacy/problem.ts';
import { problem, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged, withBoard } from '../editing.ts';
import { cutRound, findTopBoard, variantOf } from '../lookup.ts';
import { isReleased } from '../round.ts';
import type { Rules, TopBoardRule } from '../rules.ts';
import { withCutInStep } from '../stages/cut-boards.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal } from '../validity/faults.ts';
import { rulesFaults } from '../validity/rules.ts';
import { versionOf } from '../version.ts';
import { describeDifferences } from './differences.ts';
import { rulesInWords } from './rules-in-words.ts';
import { misfit, misfitRefusal, withSuitableSystems } from './suitable-systems.ts';
import { totalWarnings } from './total-warnings.ts';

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
  if (tournament.madeCut.length > 0 && rules.cut?.afterRound !== tournament.rules.cut?.afterRound)
    return refuse(
      'cut-confirmed',
      'cut.afterRound',
      say('The cut has been confirmed. To move it or remove it, first take it back on its own page.'),
    );
  const isNewSystem = rules.scoring !== tournament.rules.scoring;
  const unsuitable = isNewSystem && misfitRefusal(misfit(tournament, rules.scoring, variantOf(tournament)));
  if (unsuitable) return unsuitable;
  const former = tournament.rules;
  const inStep = withCutInStep(
    withTopBoardInStep({ ...tournament, rules }, former.topBoard),
    former.cut?.multiplier ?? 1,
  );
  const { value, warnings } = withSuitableSystems(tournament, inStep);
  const differences = describeDifferences(
    rulesInWords(tournament, tournament.rules),
    rulesInWords(tournament, rules),
  );
  return changed('edit-rules', say('Changed {differences}', { differences }), value, [
    ...warnings,
    ...missingRoundWarnings(value, former),
    ...cutSizeWarnings(value, former),
    ...totalWarnings(former.total, rules.total, value.rounds),
  ]);
}

/** The method stays as it was, since its selection may be under way. */
function withTopBoardInStep(tournament: Tournament, former: TopBoardRule | null): Tournament {
  const board = findTopBoard(tournament)?.board;
  const rule = tournament.rules.topBoard;
  if (!board?.top || !rule) return tournament;
  const ties = rule.ties === (former?.ties ?? null) ? board.top.ties : rule.ties;
  const lastYear = rule.lastYear === (former?.lastYear ?? null) ? board.lastYear : rule.lastYear;
  const inStep = { ...board, lastYear, top: { ...board.top, decides: rule.decides, ties } };
  return versionOf(inStep) === versionOf(board) ? tournament : withBoard(tournament, inStep);
}

function cutSizeWarnings({ rules: { cut }, madeCut }: Tournament, former: Rules): Problem[] {
  if (!cut || madeCut.length === 0 || [former.cut?.players, madeCut.length].includes(cut.players)) return [];
  const message = say(
    'The cut was confirmed with {count} players, and they all stay in it. To make it {places}, tick that many under Cut and confirm it again.',
    { count: madeCut.length, places: cut.players },
  );
  return [problem('other-size', '', message)];
}

function missingRoundWarnings(tournament: Tournament, former: Rules): Problem[] {
  const { cut } = tournament.rules;
  const round = cutRound(tournament);
  if (!cut || cut.afterRound === former.cut?.afterRound || (round && !isReleased(round))) return [];
  const values = { round: cut.afterRound + 1 };
  const message = round
    ? say('Round {round} has already been released, so its boards stay as they are.', values)
    : say('There is no round {round} for the cut to play. Add it under Rounds first.', values);
  return [problem('cut-round', '', message)];
}
