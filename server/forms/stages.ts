// The top board, the cut and the limit on rounds, as fields of the rules' form.

import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { variantOf } from '../../tournament/lookup.ts';
import type { CutRule, Rules } from '../../tournament/rules.ts';
import { SELECTION_METHOD_IDS, TOP_BOARD_TIES, USUAL_TOP_BOARD } from '../../tournament/rules.ts';
import { TIES_NAMES } from '../../tournament/setup/rules-in-words.ts';
import { SELECTION_METHODS } from '../../tournament/top-board/methods.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { capitalised, say } from '../../words/message.ts';
import { field, sentOr } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import { roundNumberChoices } from '../presenters/choices.ts';
import type { Choice } from '../rendering/tags.ts';
import { formatPercentages, parsePercentage } from './percentages.ts';

type Stages = Pick<Rules, 'topBoard' | 'cut' | 'roundLimit'>;

export interface StageFields {
  readonly decidesChoices: readonly Choice[];
  readonly methods: readonly Choice[];
  readonly tiesChoices: readonly Choice[];
  readonly rankingChoices: readonly Choice[];
  readonly cutRounds: readonly Choice[];
  readonly limitRounds: readonly Choice[];
  readonly cutPercentage: string;
  readonly hasStages: boolean;
}

const { ifSent, optional, choice } = field;
const number = ifSent(optional(field.number));
const ranking = ifSent(optional(field.raw));

const STAGES = {
  decides: number,
  method: ifSent(choice(SELECTION_METHOD_IDS)),
  ties: ifSent(optional(choice(TOP_BOARD_TIES))),
  seedsBy: ranking,
  finalYear: number,
  cutAfter: number,
  cutPlayers: number,
  cutPercentage: field.parsed(parsePercentage),
  cutBy: ranking,
  mostRounds: number,
  limitThrough: number,
};

export function readStages(form: Form, { topBoard, cut, roundLimit }: Stages): Checked<Stages> {
  const read = form.read(STAGES);
  if (!read.ok) return read;
  const sent = read.value;
  const final = topBoard ?? USUAL_TOP_BOARD;
  const decides = sentOr(sent.decides, topBoard?.decides ?? null);
  const own = {
    ties: sentOr(sent.ties, final.ties),
    qualifyBy: sentOr(sent.seedsBy, final.qualifyBy),
    lastYear: sentOr(sent.finalYear, final.lastYear),
  };
  if (decides === null && !topBoard && Object.values(own).some((value) => value !== null))
    return refuse(
      'blank',
      'decides',
      say('You set a rule of the top board, but there is none. Say what it decides.'),
    );
  const afterRound = sentOr(sent.cutAfter, cut?.afterRound ?? null);
  const players = sentOr(sent.cutPlayers, cut?.players ?? null);
  if (afterRound !== null && players === null)
    return refuse(
      'blank',
      'cutPlayers',
      say('The cut has no size. Type how many players make it, such as 21.'),
    );
  if (afterRound === null && players !== null && !cut)
    return refuse('blank', 'cutAfter', say('The cut has no round. Choose the one after which it is made.'));
  const isSameFactor = !form.has('cutPercentage') || form.raw('cutPercentage') === percentageOf(cut);
  const multiplier = (isSameFactor ? cut?.multiplier : sent.cutPercentage) ?? 1;
  const most = sentOr(sent.mostRounds, roundLimit?.most ?? null);
  return accept({
    topBoard: decides === null ? null : { decides, method: sent.method ?? final.method, ...own },
    cut:
      afterRound === null || players === null
        ? null
        : { afterRound, players, multiplier, qualifyBy: sentOr(sent.cutBy, cut?.qualifyBy ?? null) },
    roundLimit:
      most === null
        ? null
        : { most, throughRound: sentOr(sent.limitThrough, roundLimit?.throughRound ?? null) },
  });
}

function percentageOf(cut: CutRule | null): string {
  return formatPercentages(cut ? [cut.multiplier] : []);
}

export function stageFields(tournament: Tournament): StageFields {
  const { topBoard, cut, roundLimit, rankings } = tournament.rules;
  return {
    decidesChoices: variantOf(tournament).sides.map((_, index) => ({
      value: index + 1,
      label:
        index === 0
          ? say('It decides first place')
          : say('It decides the first {places} places', { places: index + 1 }),
    })),
    methods: SELECTION_METHODS.map(({ id, name }) => ({ value: id, label: name })),
    tiesChoices: Object.entries(TIES_NAMES).map(([value, name]) => ({ value, label: capitalised(name) })),
    rankingChoices: rankings.map(({ id, name }) => ({ value: id, label: name })),
    cutRounds: roundNumberChoices(tournament, cut?.afterRound ?? null),
    limitRounds: roundNumberChoices(tournament, roundLimit?.throughRound ?? null),
    cutPercentage: percentageOf(cut),
    hasStages: [cut, roundLimit, topBoard?.ties, topBoard?.qualifyBy, topBoard?.lastYear].some(Boolean),
  };
}
