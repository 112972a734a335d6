// A tournament's rules as form fields, in both directions.

import type { Variant } from '../../diplomacy/variant.ts';
import { formatOrdinal } from '../../diplomacy/wording.ts';
import { allBoards, variantOf } from '../../tournament/lookup.ts';
import {
  type Rules,
  SECRECIES,
  SELECTION_METHOD_IDS,
  TIE_BREAK_IDS,
  type TotalRule,
  type VoteRules,
} from '../../tournament/rules.ts';
import { systemsFor } from '../../tournament/setup/suitable-systems.ts';
import { TIE_BREAKS } from '../../tournament/standings/tie-breaks.ts';
import { SELECTION_METHODS } from '../../tournament/top-board/methods.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { type Form, parseNumber } from '../http/form.ts';
import { labelled, systemChoices } from '../presenters/choices.ts';

const PERCENT = 100;

export function readRules(form: Form, current: Rules): Rules {
  const tieBreaks = TIE_BREAK_IDS.flatMap((_, place) =>
    TIE_BREAK_IDS.filter((id) => id === form.raw(`tieBreaks.${place}`)),
  );
  const decides = form.optionalNumber('decides');
  return {
    ...current,
    scoring: form.raw('scoring'),
    total: readTotal(form),
    twoBoards: form.choice('twoBoards', ['best', 'sum']),
    sitOutPoints: form.optionalNumber('sitOutPoints') ?? 0,
    sitOutOnce: form.has('sitOutOnce'),
    tieBreaks,
    bestCountry: form.choice('bestCountry', ['score', 'centres']),
    bestCountryOnTopBoard: form.has('bestCountryOnTopBoard'),
    secrecy: form.choice('secrecy', SECRECIES),
    handicapsRevealed: form.has('handicapsRevealed'),
    lastYear: form.optionalNumber('lastYear'),
    topBoard: decides === null ? null : { decides, method: form.choice('method', SELECTION_METHOD_IDS) },
    votes: readVoteRules(form),
    trustsReports: form.has('trustsReports'),
    selfRegistration: form.has('selfRegistration'),
    jointWinWorth: form.text('jointWinWorth')
      ? parseWeight(form.text('jointWinWorth'))
      : current.jointWinWorth,
    gameDelay: form.optionalNumber('gameDelay'),
  };
}

function readTotal(form: Form): TotalRule {
  const weights = form
    .text('weights')
    .split(/[\s;/]+|,\s+/)
    .filter(Boolean)
    .map(parseWeight);
  return {
    over: form.choice('over', ['rounds', 'games']),
    weights,
    rest: form.text('rest') ? parseWeight(form.text('rest')) : usualRest(weights),
    restAs: form.has('averaged') ? 'average' : 'each',
    divideByGamesPlus: form.optionalNumber('divideByGamesPlus'),
  };
}

function parseWeight(text: string): number {
  return text.endsWith('%') ? parseNumber(text.slice(0, -1)) / PERCENT : parseNumber(text);
}

function usualRest(weights: readonly number[]): number {
  return weights.length > 0 ? 0 : 1;
}

function readVoteRules(form: Form): VoteRules {
  return {
    dias: form.has('dias'),
    earliestYear: form.optionalNumber('earliestYear'),
    leastToConcede: form.optionalNumber('leastToConcede') ?? 1,
    tellsVetoes: form.has('tellsVetoes'),
    passesOnCentres: form.optionalNumber('passesOnCentres'),
  };
}

function variantsInUse(tournament: Tournament): Variant[] {
  return [variantOf(tournament), ...allBoards(tournament).map(({ board }) => variantOf(tournament, board))];
}

export function rulesFields(tournament: Tournament): object {
  const { rules } = tournament;
  const { weights, rest, restAs } = rules.total;
  const delays = [...new Set([0, 1, 2, rules.gameDelay ?? 0])];
  return {
    rules,
    weights: weights.join(' '),
    rest: rest === usualRest(weights) ? '' : rest,
    averaged: restAs === 'average',
    systems: systemChoices(tournament, rules.scoring),
    withheld: systemsFor(tournament, variantOf(tournament)).withheld,
    hasJointWins: variantsInUse(tournament).some(({ confirmedWin }) => (confirmedWin?.mostWinners ?? 0) > 1),
    overChoices: labelled({ rounds: 'A round', games: 'A game' }),
    twoBoardChoices: labelled({ best: 'The better', sum: 'Both, added' }),
    bestCountryChoices: labelled({ score: 'Score, then centres', centres: 'Centres, then score' }),
    secrecyChoices: labelled({
      live: 'Live, as if every game ended now',
      frozen: 'Frozen at the last finished round',
      hidden: 'Hidden until the ceremony',
    }),
    tieBreaks: TIE_BREAKS.map((_, place) => ({
      field: `tieBreaks.${place}`,
      label: `${formatOrdinal(place + 1)} tie-break`,
      value: rules.tieBreaks[place],
    })),
    tieBreakChoices: TIE_BREAKS.map(({ id, name }) => ({ value: id, label: name })),
    decidesChoices: variantOf(tournament).sides.map((_, index) => ({
      value: index + 1,
      label: index === 0 ? 'It decides first place' : `It decides the first ${index + 1} places`,
    })),
    methods: SELECTION_METHODS.map(({ id, name }) => ({ value: id, label: name })),
    delays: delays.map((years) => ({
      value: years,
      label:
        years === 0 ? 'As each phase is adjudicated' : `${years} game year${years > 1 ? 's' : ''} behind`,
    })),
  };
}
