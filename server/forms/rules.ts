// A tournament's rules as form fields, in both directions.

import type { Checked } from '../../diplomacy/problem.ts';
import { accept } from '../../diplomacy/problem.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { allBoards, variantOf } from '../../tournament/lookup.ts';
import { type Rules, SECRECIES } from '../../tournament/rules.ts';
import { systemsFor } from '../../tournament/setup/suitable-systems.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import { field, sentOr } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import { labelled, systemChoices, type Withheld } from '../presenters/choices.ts';
import type { Choice } from '../rendering/tags.ts';
import type { StageFields } from './stages.ts';
import { readStages, stageFields } from './stages.ts';
import type { TieBreakFields } from './tie-breaks.ts';
import { readTieBreaks, tieBreakFields } from './tie-breaks.ts';
import type { TotalFields } from './total.ts';
import { readTotal, totalFields } from './total.ts';

export interface RulesFields extends Withheld, TieBreakFields, StageFields {
  readonly rules: Rules;
  readonly total: TotalFields;
  readonly hasJointWins: boolean;
  readonly systems: readonly Choice[];
  readonly twoBoardChoices: readonly Choice[];
  readonly bestCountryChoices: readonly Choice[];
  readonly secrecyChoices: readonly Choice[];
  readonly hasRareVoteRules: boolean;
  readonly delays: readonly Choice[];
}

const { ifSent, choice, optional, tickedIfShown } = field;
const number = ifSent(optional(field.number));
const fraction = ifSent(optional(field.fraction));

/** Each is undefined if the form did not have it, and null if it was left empty. */
const RULES = {
  scoring: field.raw,
  twoBoards: ifSent(choice(['best', 'sum'])),
  sitOutPoints: number,
  sitOutOnce: tickedIfShown,
  bestCountry: ifSent(choice(['score', 'centres'])),
  bestCountryOnTopBoard: tickedIfShown,
  bestCountrySkipsLosses: tickedIfShown,
  secrecy: ifSent(choice(SECRECIES)),
  handicapsRevealed: tickedIfShown,
  lastYear: number,
  dias: tickedIfShown,
  earliestYear: number,
  leastToConcede: number,
  concedesToLeader: tickedIfShown,
  tellsVetoes: tickedIfShown,
  openAfter: number,
  passesOnCentres: number,
  trustsReports: tickedIfShown,
  selfRegistration: tickedIfShown,
  jointWinWorth: fraction,
  gameDelay: number,
};

/** A rule whose field the form did not have stays as it is. */
export function readRules(form: Form, current: Rules): Checked<Rules> {
  const read = form.read(RULES);
  if (!read.ok) return read;
  const total = readTotal(form, current.total);
  if (!total.ok) return total;
  const tieBreaks = readTieBreaks(form);
  if (!tieBreaks.ok) return tieBreaks;
  const stages = readStages(form, current);
  if (!stages.ok) return stages;
  const sent = read.value;
  const { votes } = current;
  return accept({
    ...current,
    ...stages.value,
    scoring: sent.scoring || current.scoring,
    total: total.value,
    twoBoards: sent.twoBoards ?? current.twoBoards,
    sitOutPoints: sentOr(sent.sitOutPoints, current.sitOutPoints) ?? 0,
    sitOutOnce: sent.sitOutOnce ?? current.sitOutOnce,
    tieBreaks: form.has('tieBreaks.0') ? tieBreaks.value : current.tieBreaks,
    bestCountry: sent.bestCountry ?? current.bestCountry,
    bestCountryOnTopBoard: sent.bestCountryOnTopBoard ?? current.bestCountryOnTopBoard,
    bestCountrySkipsLosses: sent.bestCountrySkipsLosses ?? current.bestCountrySkipsLosses,
    secrecy: sent.secrecy ?? current.secrecy,
    handicapsRevealed: sent.handicapsRevealed ?? current.handicapsRevealed,
    lastYear: sentOr(sent.lastYear, current.lastYear),
    votes: {
      dias: sent.dias ?? votes.dias,
      earliestYear: sentOr(sent.earliestYear, votes.earliestYear),
      leastToConcede: sentOr(sent.leastToConcede, votes.leastToConcede) ?? 1,
      concedesToLeader: sent.concedesToLeader ?? votes.concedesToLeader,
      openAfter: sentOr(sent.openAfter, votes.openAfter),
      tellsVetoes: sent.tellsVetoes ?? votes.tellsVetoes,
      passesOnCentres: sentOr(sent.passesOnCentres, votes.passesOnCentres),
    },
    trustsReports: sent.trustsReports ?? current.trustsReports,
    selfRegistration: sent.selfRegistration ?? current.selfRegistration,
    jointWinWorth: sent.jointWinWorth ?? current.jointWinWorth,
    gameDelay: sentOr(sent.gameDelay, current.gameDelay),
  });
}

function variantsInUse(tournament: Tournament): Variant[] {
  return [variantOf(tournament), ...allBoards(tournament).map(({ board }) => variantOf(tournament, board))];
}

export function rulesFields(tournament: Tournament): RulesFields {
  const { rules } = tournament;
  const delays = [...new Set([0, 1, 2, rules.gameDelay ?? 0])];
  return {
    rules,
    total: totalFields(rules.total),
    ...tieBreakFields(rules.tieBreaks),
    ...stageFields(tournament),
    hasRareVoteRules:
      rules.votes.dias ||
      rules.votes.tellsVetoes ||
      rules.votes.concedesToLeader ||
      rules.votes.openAfter !== null,
    systems: systemChoices(tournament, rules.scoring),
    withheld: systemsFor(tournament, variantOf(tournament)).withheld,
    hasJointWins: variantsInUse(tournament).some(({ confirmedWin }) => (confirmedWin?.mostWinners ?? 0) > 1),
    twoBoardChoices: labelled({ best: say('The better one'), sum: say('Both, added together') }),
    bestCountryChoices: labelled({ score: say('Score, then centres'), centres: say('Centres, then score') }),
    secrecyChoices: labelled({
      live: say('Live, as if every game ended now'),
      frozen: say('After the last finished round only'),
      hidden: say('Hidden until the ceremony'),
    }),
    delays: delays.map((years) => ({
      value: years,
      label:
        years === 0
          ? say('As each phase is adjudicated')
          : say('{years, plural, one {# game year} other {# game years}} late', { years }),
    })),
  };
}
