// A total as form fields: a count of the best, or a common rule by name, with whatever was changed under Advanced.

import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import type { TotalRule, WeightsFrom } from '../../tournament/rules.ts';
import { bestOf, COMMON_TOTALS, weighing } from '../../tournament/setup/common-totals.ts';
import { LIMITS } from '../../tournament/validity/faults.ts';
import { versionOf } from '../../tournament/version.ts';
import { say } from '../../words/message.ts';
import { field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';
import { labelled } from '../presenters/choices.ts';
import type { Choice } from '../rendering/tags.ts';
import { formatPercentages, parsePercentage, parsePercentages } from './percentages.ts';

const BEST = 'best';
const OWN = 'own';

type Step = { readonly results: string; readonly percentages: string };

/** What each field holds. */
interface Texts {
  readonly totalRule: string;
  readonly best: string;
  readonly over: string;
  readonly percentages: string;
  readonly rest: string;
  readonly divideByGamesPlus: string;
  readonly averaged: string;
}

export interface TotalFields extends Texts {
  readonly totalRules: readonly Choice[];
  readonly overChoices: readonly Choice[];
  /** Those that are stored, and an empty one. */
  readonly steps: readonly (Step & { readonly name: string; readonly field: string })[];
  readonly isAdvanced: boolean;
}

export function totalFields(total: TotalRule): TotalFields {
  const texts = textsOf(total);
  const isAdvanced = texts.totalRule === OWN;
  return {
    ...texts,
    isAdvanced,
    totalRules: [
      { value: BEST, label: say('All of them, or the best few') },
      ...COMMON_TOTALS.map(({ id, name }) => ({ value: id, label: name })),
      ...(isAdvanced ? [{ value: OWN, label: say('As set under Advanced') }] : []),
    ],
    overChoices: labelled({ rounds: say('A round'), games: say('A game') }),
    steps: stepsOf(total).map((step, index) => ({
      ...step,
      name: `from.${index}`,
      field: `total.weightsFrom.${index}`,
    })),
  };
}

function textsOf(total: TotalRule): Texts {
  const isLike = (other: TotalRule): boolean => versionOf(overAs(other, total)) === versionOf(total);
  const isBest = isLike(bestOf(total.weights.length));
  return {
    totalRule: isBest ? BEST : (COMMON_TOTALS.find((common) => isLike(common.total))?.id ?? OWN),
    best: isBest && total.weights.length > 0 ? String(total.weights.length) : '',
    over: total.over,
    percentages: formatPercentages(total.weights),
    rest: total.rest === weighing(total.weights).rest ? '' : formatPercentages([total.rest]),
    divideByGamesPlus: String(total.divideByGamesPlus ?? ''),
    averaged: total.restAs === 'average' ? 'on' : '',
  };
}

function stepsOf({ weightsFrom }: TotalRule): Step[] {
  return [
    ...weightsFrom.map(({ results, weights }) => ({
      results: String(results),
      percentages: formatPercentages(weights),
    })),
    { results: '', percentages: '' },
  ];
}

/** A rule that does not insist on games goes by what the event already does. */
function overAs(rule: TotalRule, current: TotalRule): TotalRule {
  return rule.over === 'games' ? rule : { ...rule, over: current.over };
}

/** Only what was changed on the page counts. So the plain question and the advanced ones never undo each other. */
export function readTotal(form: Form, current: TotalRule): Checked<TotalRule> {
  if (!form.has('totalRule')) return accept(current);
  const texts = textsOf(current);
  const differs = (name: string, stored: string): boolean =>
    form.showed(name) && form.raw(name).trim() !== (form.shown(name)?.join('') ?? stored);
  const isChanged = (name: keyof Texts): boolean => differs(name, texts[name]);
  const base = chosenTotal(form, current);
  if (!base.ok) return base;
  const typed = form.read(ADVANCED);
  if (!typed.ok) return typed;
  const isOtherRule = isChanged('totalRule') || isChanged('best');
  const weights = isChanged('percentages') ? typed.value.percentages : base.value.weights;
  if (isOtherRule && versionOf(weights) !== versionOf(base.value.weights)) return TWO_ANSWERS;
  const stored = stepsOf(current);
  const hasNewSteps = stored.some(
    (step, index) =>
      differs(`from.${index}.results`, step.results) ||
      differs(`from.${index}.percentages`, step.percentages),
  );
  const weightsFrom = hasNewSteps ? readSteps(form, stored.length) : accept(base.value.weightsFrom);
  if (!weightsFrom.ok) return weightsFrom;
  const hasOwnRest = base.value.rest !== weighing(base.value.weights).rest;
  const rest = isChanged('rest') ? typed.value.rest : hasOwnRest ? base.value.rest : null;
  if (weights.length === 0 && rest === null && weightsFrom.value.length > 0) return NO_FIRST_WEIGHTS;
  return accept({
    over: isChanged('over') ? (typed.value.over ?? base.value.over) : base.value.over,
    weights,
    weightsFrom: weightsFrom.value,
    rest: rest ?? weighing(weights).rest,
    restAs: isChanged('averaged') ? (typed.value.averaged ? 'average' : 'each') : base.value.restAs,
    divideByGamesPlus: isChanged('divideByGamesPlus')
      ? typed.value.divideByGamesPlus
      : base.value.divideByGamesPlus,
  });
}

const ADVANCED = {
  over: field.ifSent(field.choice(['rounds', 'games'])),
  percentages: field.parsed(parsePercentages),
  rest: field.parsed(parsePercentage),
  divideByGamesPlus: field.optional(field.number),
  averaged: field.ticked,
};

const TWO_ANSWERS = refuse(
  'two-answers',
  'percentages',
  say(
    'You changed which results count, and also the percentages under Advanced, and they disagree. Put one of them back.',
  ),
);

const NO_FIRST_WEIGHTS = refuse(
  'blank',
  'percentages',
  say('Players with fewer results need percentages too. Type them, such as 100 100.'),
);

const NO_COUNT = refuse(
  'out-of-range',
  'best',
  say(
    'That is not a number of results. Type how many count, such as 3, or leave it empty to count them all.',
  ),
);

function chosenTotal(form: Form, current: TotalRule): Checked<TotalRule> {
  const chosen = form.read({ totalRule: field.choice([BEST, OWN, ...COMMON_TOTALS.map(({ id }) => id)]) });
  if (!chosen.ok) return chosen;
  const common = COMMON_TOTALS.find(({ id }) => id === chosen.value.totalRule);
  if (chosen.value.totalRule !== BEST) return accept(common ? overAs(common.total, current) : current);
  const typed = form.read({ best: field.optional(field.number) });
  if (!typed.ok) return typed;
  const { best } = typed.value;
  if (best !== null && !(Number.isInteger(best) && best >= 1 && best <= LIMITS.rounds)) return NO_COUNT;
  return accept(overAs(bestOf(best ?? 0), current));
}

function readSteps(form: Form, count: number): Checked<WeightsFrom[]> {
  const steps: WeightsFrom[] = [];
  for (let index = 0; index < count; index++) {
    const prefix = `from.${index}.`;
    const step = form.read(
      { results: field.optional(field.number), percentages: ADVANCED.percentages },
      prefix,
    );
    if (!step.ok) return step;
    const { results, percentages: weights } = step.value;
    if (results === null && weights.length === 0) continue;
    if (results === null || weights.length === 0)
      return refuse(
        'blank',
        prefix + (results === null ? 'results' : 'percentages'),
        say('Give both the number of results and their percentages, or empty both.'),
      );
    steps.push({ results, weights });
  }
  return accept(steps.sort((a, b) => a.results - b.results));
}
