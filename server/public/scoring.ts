import { accept, type Checked } from '../../diplomacy/problem.ts';
import { type BoardResult, describeResult, lastCounts, NO_RESULT } from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { SAMPLE_BOARDS } from '../../scoring/formula/examples.ts';
import type { ScoringSystem } from '../../scoring/system.ts';
import { findSystem, SCORING_SYSTEMS } from '../../scoring/systems.ts';
import { variantOf } from '../../tournament/lookup.ts';
import { findScoringSystem } from '../../tournament/standings/board-scores.ts';
import { describeRules } from '../../tournament/standings/describe-rules.ts';
import { type Message, say, type Words } from '../../words/message.ts';
import { type ResultFields, readResult, resultFields } from '../forms/result.ts';
import type { Form } from '../http/form.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import type { SeatLines } from '../presenters/board.ts';
import { trialScores } from '../presenters/trial.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';

export interface SystemsData {
  readonly systems: readonly ScoringSystem[];
}

export interface SystemData {
  readonly rule: Words;
  /** How a tournament adds the scores up. Empty outside one. */
  readonly totals: Words;
  readonly fields: ResultFields;
  readonly fault: Message | null;
  readonly trial: (SeatLines & { readonly status: Message }) | null;
}

const SYSTEMS = template<SystemsData>('public/systems');
const SYSTEM = template<SystemData>('public/system');

export const SCORING_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/scoring',
    access: 'public',
    cached: true,
    page: () => ({
      title: say('Scoring systems'),
      body: SYSTEMS({ systems: SCORING_SYSTEMS }),
    }),
  }),
  ...pageRoutes({
    path: '/scoring/:system',
    access: 'public',
    cached: true,
    page: (visit) =>
      systemPage(visit, found(findSystem(visit.param('system')), 'scoring system'), STANDARD, ''),
    actions: {},
  }),
  ...pageRoutes({
    path: '/t/:slug/scoring/:system',
    access: 'public',
    cached: true,
    page: eventSystemPage,
    actions: {},
  }),
];

function eventSystemPage(visit: PublicVisit): Page {
  const { tournament } = visit;
  const system = found(findScoringSystem(tournament, visit.param('system')), 'scoring system');
  return systemPage(visit, system, variantOf(tournament), describeRules(tournament));
}

function systemPage({ form }: PublicVisit, system: ScoringSystem, variant: Variant, totals: Words): Page {
  const sample = (variant === STANDARD && SAMPLE_BOARDS[0]?.result) || NO_RESULT;
  const result = typedResult(form, variant, sample);
  return {
    title: system.name,
    script: 'counts',
    body: SYSTEM({
      rule: system.rule,
      totals,
      fields: resultFields(sample, variant, lastCounts(sample) ? [] : [null], form),
      fault: result.ok ? null : result.problem.message,
      trial: result.ok
        ? { status: describeResult(result.value, variant), ...trialScores(system, result.value, variant) }
        : null,
    }),
  };
}

function typedResult(form: Form, variant: Variant, sample: BoardResult): Checked<BoardResult> {
  if (!form.has('_form')) return accept(sample);
  const read = readResult(form, variant);
  return read.ok ? checkResult(read.value, variant) : read;
}
