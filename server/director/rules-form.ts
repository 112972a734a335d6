// A tournament's rules as form fields, in both directions.
import { formatOrdinal } from '../../diplomacy/wording.ts';
import { type Rules, SECRECIES, SELECTION_METHOD_IDS, TIE_BREAK_IDS } from '../../tournament/rules.ts';
import { TIE_BREAKS } from '../../tournament/standings/tie-breaks.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { type Form, parseNumber } from '../http/form.ts';
import { labelled, systemChoices } from '../presenters/choices.ts';

export function readRules(form: Form, current: Rules): Rules {
  const weights = form
    .text('weights')
    .split(/[\s;/]+|,\s+/)
    .filter(Boolean)
    .map(parseNumber);
  const tieBreaks = TIE_BREAK_IDS.flatMap((_, place) =>
    TIE_BREAK_IDS.filter((id) => id === form.raw(`tieBreaks.${place}`)),
  );
  const decides = form.optionalNumber('decides');
  return {
    ...current,
    scoring: form.raw('scoring'),
    total: {
      ...current.total,
      over: form.choice('over', ['rounds', 'games']),
      weights,
      rest: form.optionalNumber('rest') ?? (weights.length > 0 ? 0 : 1),
    },
    twoBoards: form.choice('twoBoards', ['best', 'sum']),
    sitOutPoints: form.optionalNumber('sitOutPoints') ?? 0,
    tieBreaks,
    bestCountry: form.choice('bestCountry', ['score', 'centres']),
    secrecy: form.choice('secrecy', SECRECIES),
    lastYear: form.optionalNumber('lastYear'),
    topBoard: decides === null ? null : { decides, method: form.choice('method', SELECTION_METHOD_IDS) },
  };
}

export function rulesFields(tournament: Tournament): object {
  const { rules } = tournament;
  const { weights, rest } = rules.total;
  return {
    rules,
    weights: weights.join(' '),
    rest: rest === (weights.length > 0 ? 0 : 1) ? '' : rest,
    systems: systemChoices(tournament),
    overChoices: labelled({ rounds: 'A round', games: 'A game' }),
    twoBoardChoices: labelled({ best: 'The better game', sum: 'Both games added' }),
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
    decidesChoices: [1, 2, 3, 4, 5, 6, 7].map((places) => ({
      value: places,
      label: places === 1 ? 'It decides first place' : `It decides the first ${places} places`,
    })),
  };
}
