// A tournament's rules as form fields, in both directions.

import type { Checked } from '../../diplomacy/problem.ts';
import { accept } from '../../diplomacy/problem.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { allBoards, variantOf } from '../../tournament/lookup.ts';
import {
  type Rules,
  SECRECIES,
  SELECTION_METHOD_IDS,
  TIE_BREAK_IDS,
  USUAL_TOP_BOARD,
} from '../../tournament/rules.ts';
import { systemsFor } from '../../tournament/setup/suitable-systems.ts';
import { TIE_BREAKS } from '../../tournament/standings/tie-breaks.ts';
import { SELECTION_METHODS } from '../../tournament/top-board/methods.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { type Message, say } from '../../words/message.ts';
import { field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import { labelled, systemChoices, type Withheld } from '../presenters/choices.ts';
import type { Choice } from '../rendering/tags.ts';

export interface RulesFields extends Withheld {
  readonly rules: Rules;
  readonly weights: string;
  readonly rest: number | null;
  readonly averaged: boolean;
  readonly hasJointWins: boolean;
  readonly systems: readonly Choice[];
  readonly overChoices: readonly Choice[];
  readonly twoBoardChoices: readonly Choice[];
  readonly bestCountryChoices: readonly Choice[];
  readonly secrecyChoices: readonly Choice[];
  readonly tieBreaks: readonly {
    readonly field: string;
    readonly label: Message;
    readonly value: string | null;
  }[];
  readonly tieBreakChoices: readonly Choice[];
  readonly decidesChoices: readonly Choice[];
  readonly methods: readonly Choice[];
  readonly delays: readonly Choice[];
}

const { ifSent, choice, optional, tickedIfShown } = field;
const number = ifSent(optional(field.number));
const fraction = ifSent(optional(field.fraction));

/** Each is undefined if the form did not have it, and null if it was left empty. */
const RULES = {
  scoring: field.raw,
  over: ifSent(choice(['rounds', 'games'])),
  weights: ifSent(field.numbers),
  rest: fraction,
  averaged: tickedIfShown,
  divideByGamesPlus: number,
  twoBoards: ifSent(choice(['best', 'sum'])),
  sitOutPoints: number,
  sitOutOnce: tickedIfShown,
  bestCountry: ifSent(choice(['score', 'centres'])),
  bestCountryOnTopBoard: tickedIfShown,
  secrecy: ifSent(choice(SECRECIES)),
  handicapsRevealed: tickedIfShown,
  lastYear: number,
  decides: number,
  method: ifSent(choice(SELECTION_METHOD_IDS)),
  dias: tickedIfShown,
  earliestYear: number,
  leastToConcede: number,
  tellsVetoes: tickedIfShown,
  passesOnCentres: number,
  trustsReports: tickedIfShown,
  selfRegistration: tickedIfShown,
  jointWinWorth: fraction,
  gameDelay: number,
};

const TIE_BREAK_PLACES = Object.fromEntries(
  TIE_BREAK_IDS.map((_, place) => [place, optional(choice(TIE_BREAK_IDS))]),
);

/** A rule whose field the form did not have stays as it is. */
export function readRules(form: Form, current: Rules): Checked<Rules> {
  const read = form.read(RULES);
  if (!read.ok) return read;
  const tieBreaks = form.read(TIE_BREAK_PLACES, 'tieBreaks.');
  if (!tieBreaks.ok) return tieBreaks;
  const sent = read.value;
  const { total, votes, topBoard } = current;
  const weights = sent.weights ?? total.weights;
  const decides = sentOr(sent.decides, topBoard?.decides ?? null);
  return accept({
    ...current,
    scoring: sent.scoring || current.scoring,
    total: {
      ...total,
      over: sent.over ?? total.over,
      weights,
      rest: sentOr(sent.rest, total.rest) ?? usualRest(weights),
      restAs: (sent.averaged ?? total.restAs === 'average') ? 'average' : 'each',
      divideByGamesPlus: sentOr(sent.divideByGamesPlus, total.divideByGamesPlus),
    },
    twoBoards: sent.twoBoards ?? current.twoBoards,
    sitOutPoints: sentOr(sent.sitOutPoints, current.sitOutPoints) ?? 0,
    sitOutOnce: sent.sitOutOnce ?? current.sitOutOnce,
    tieBreaks: form.has('tieBreaks.0')
      ? Object.values(tieBreaks.value).filter((id) => id !== null)
      : current.tieBreaks,
    bestCountry: sent.bestCountry ?? current.bestCountry,
    bestCountryOnTopBoard: sent.bestCountryOnTopBoard ?? current.bestCountryOnTopBoard,
    secrecy: sent.secrecy ?? current.secrecy,
    handicapsRevealed: sent.handicapsRevealed ?? current.handicapsRevealed,
    lastYear: sentOr(sent.lastYear, current.lastYear),
    topBoard:
      decides === null
        ? null
        : { ...(topBoard ?? USUAL_TOP_BOARD), decides, method: sent.method ?? topBoard?.method ?? 'french' },
    votes: {
      ...votes,
      dias: sent.dias ?? votes.dias,
      earliestYear: sentOr(sent.earliestYear, votes.earliestYear),
      leastToConcede: sentOr(sent.leastToConcede, votes.leastToConcede) ?? 1,
      tellsVetoes: sent.tellsVetoes ?? votes.tellsVetoes,
      passesOnCentres: sentOr(sent.passesOnCentres, votes.passesOnCentres),
    },
    trustsReports: sent.trustsReports ?? current.trustsReports,
    selfRegistration: sent.selfRegistration ?? current.selfRegistration,
    jointWinWorth: sent.jointWinWorth ?? current.jointWinWorth,
    gameDelay: sentOr(sent.gameDelay, current.gameDelay),
  });
}

/** Unlike `??`, it lets an empty field clear what is stored. */
function sentOr(sent: number | null | undefined, stored: number | null): number | null {
  return sent === undefined ? stored : sent;
}

function usualRest(weights: readonly number[]): number {
  return weights.length > 0 ? 0 : 1;
}

function variantsInUse(tournament: Tournament): Variant[] {
  return [variantOf(tournament), ...allBoards(tournament).map(({ board }) => variantOf(tournament, board))];
}

export function rulesFields(tournament: Tournament): RulesFields {
  const { rules } = tournament;
  const { weights, rest, restAs } = rules.total;
  const delays = [...new Set([0, 1, 2, rules.gameDelay ?? 0])];
  return {
    rules,
    weights: weights.join(' '),
    rest: rest === usualRest(weights) ? null : rest,
    averaged: restAs === 'average',
    systems: systemChoices(tournament, rules.scoring),
    withheld: systemsFor(tournament, variantOf(tournament)).withheld,
    hasJointWins: variantsInUse(tournament).some(({ confirmedWin }) => (confirmedWin?.mostWinners ?? 0) > 1),
    overChoices: labelled({ rounds: say('A round'), games: say('A game') }),
    twoBoardChoices: labelled({ best: say('The better one'), sum: say('Both, added together') }),
    bestCountryChoices: labelled({ score: say('Score, then centres'), centres: say('Centres, then score') }),
    secrecyChoices: labelled({
      live: say('Live, as if every game ended now'),
      frozen: say('After the last finished round only'),
      hidden: say('Hidden until the ceremony'),
    }),
    tieBreaks: TIE_BREAKS.map((_, place) => ({
      field: `tieBreaks.${place}`,
      label: say('Tie-break {number}', { number: place + 1 }),
      value: rules.tieBreaks[place] ?? null,
    })),
    tieBreakChoices: TIE_BREAKS.map(({ id, name }) => ({ value: id, label: name })),
    decidesChoices: variantOf(tournament).sides.map((_, index) => ({
      value: index + 1,
      label:
        index === 0
          ? say('It decides first place')
          : say('It decides the first {places} places', { places: index + 1 }),
    })),
    methods: SELECTION_METHODS.map(({ id, name }) => ({ value: id, label: name })),
    delays: delays.map((years) => ({
      value: years,
      label:
        years === 0
          ? say('As each phase is adjudicated')
          : say('{years, plural, one {# game year} other {# game years}} late', { years }),
    })),
  };
}
