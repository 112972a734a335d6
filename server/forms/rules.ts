// A tournament's rules as form fields, in both directions.

import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { allBoards, variantOf } from '../../tournament/lookup.ts';
import type { TieBreakId } from '../../tournament/rules.ts';
import { type Rules, SECRECIES, SELECTION_METHOD_IDS, TIE_BREAK_IDS } from '../../tournament/rules.ts';
import { systemsFor } from '../../tournament/setup/suitable-systems.ts';
import { TIE_BREAKS } from '../../tournament/standings/tie-breaks.ts';
import { SELECTION_METHODS } from '../../tournament/top-board/methods.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { ordinal, say } from '../../words/message.ts';
import type { Form } from '../http/form.ts';
import { parseFraction } from '../http/numbers.ts';
import { labelled, systemChoices } from '../presenters/choices.ts';

/** A rule whose field the form did not have stays as it is. */
export function readRules(form: Form, current: Rules): Checked<Rules> {
  const weights = form.has('weights') ? form.numbers('weights') : accept(current.total.weights);
  if (!weights.ok) return refuse(weights.problem.code, 'total.weights', weights.problem.message);
  const read = <T>(name: string, stored: T, parse: (name: string) => T): T =>
    form.has(name) ? parse(name) : stored;
  const tick = (name: string, stored: boolean): boolean => (form.showed(name) ? form.has(name) : stored);
  const number = <T extends number | null>(name: string, stored: number | T, blank: T): number | T =>
    read(name, stored, () => form.optionalNumber(name) ?? blank);
  const choice = <T extends string>(name: string, stored: T, choices: readonly T[]): T =>
    form.choice(name, [stored, ...choices]);
  const fraction = (name: string, stored: number, blank: number): number =>
    read(name, stored, () => (form.text(name) ? parseFraction(form.text(name)) : blank));
  const { total, votes, topBoard } = current;
  const decides = number('decides', topBoard?.decides ?? null, null);
  return accept({
    ...current,
    scoring: form.raw('scoring') || current.scoring,
    total: {
      over: choice('over', total.over, ['rounds', 'games']),
      weights: weights.value,
      rest: fraction('rest', total.rest, usualRest(weights.value)),
      restAs: tick('averaged', total.restAs === 'average') ? 'average' : 'each',
      divideByGamesPlus: number('divideByGamesPlus', total.divideByGamesPlus, null),
    },
    twoBoards: choice('twoBoards', current.twoBoards, ['best', 'sum']),
    sitOutPoints: number('sitOutPoints', current.sitOutPoints, 0),
    sitOutOnce: tick('sitOutOnce', current.sitOutOnce),
    tieBreaks: read('tieBreaks.0', current.tieBreaks, () => readTieBreaks(form)),
    bestCountry: choice('bestCountry', current.bestCountry, ['score', 'centres']),
    bestCountryOnTopBoard: tick('bestCountryOnTopBoard', current.bestCountryOnTopBoard),
    secrecy: choice('secrecy', current.secrecy, SECRECIES),
    handicapsRevealed: tick('handicapsRevealed', current.handicapsRevealed),
    lastYear: number('lastYear', current.lastYear, null),
    topBoard:
      decides === null
        ? null
        : { decides, method: choice('method', topBoard?.method ?? 'french', SELECTION_METHOD_IDS) },
    votes: {
      dias: tick('dias', votes.dias),
      earliestYear: number('earliestYear', votes.earliestYear, null),
      leastToConcede: number('leastToConcede', votes.leastToConcede, 1),
      tellsVetoes: tick('tellsVetoes', votes.tellsVetoes),
      passesOnCentres: number('passesOnCentres', votes.passesOnCentres, null),
    },
    trustsReports: tick('trustsReports', current.trustsReports),
    selfRegistration: tick('selfRegistration', current.selfRegistration),
    jointWinWorth: fraction('jointWinWorth', current.jointWinWorth, current.jointWinWorth),
    gameDelay: number('gameDelay', current.gameDelay, null),
  });
}

function readTieBreaks(form: Form): TieBreakId[] {
  return TIE_BREAK_IDS.flatMap((_, place) =>
    TIE_BREAK_IDS.filter((id) => id === form.raw(`tieBreaks.${place}`)),
  );
}

function usualRest(weights: readonly number[]): number {
  return weights.length > 0 ? 0 : 1;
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
    twoBoardChoices: labelled({ best: say('The better'), sum: say('Both, added') }),
    bestCountryChoices: labelled({ score: say('Score, then centres'), centres: say('Centres, then score') }),
    secrecyChoices: labelled({
      live: say('Live, as if every game ended now'),
      frozen: say('Frozen at the last finished round'),
      hidden: say('Hidden until the ceremony'),
    }),
    tieBreaks: TIE_BREAKS.map((_, place) => ({
      field: `tieBreaks.${place}`,
      label: `${ordinal(place + 1)} tie-break`,
      value: rules.tieBreaks[place],
    })),
    tieBreakChoices: TIE_BREAKS.map(({ id, name }) => ({ value: id, label: name })),
    decidesChoices: variantOf(tournament).sides.map((_, index) => ({
      value: index + 1,
      label:
        index === 0
          ? say('It decides first place')
          : say('It decides the first {index} places', { index: index + 1 }),
    })),
    methods: SELECTION_METHODS.map(({ id, name }) => ({ value: id, label: name })),
    delays: delays.map((years) => ({
      value: years,
      label:
        years === 0
          ? say('As each phase is adjudicated')
          : say('{years} game year{value} behind', { years, value: years > 1 ? 's' : '' }),
    })),
  };
}
