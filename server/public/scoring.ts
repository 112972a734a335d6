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
import { say } from '../../words/message.ts';
import { readResult, resultFields } from '../forms/result.ts';
import type { Form } from '../http/form.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { trialScores } from '../presenters/trial.ts';
import type { Page } from '../rendering/page.ts';

export const SCORING_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/scoring',
    access: 'public',
    cached: true,
    page: () => ({
      template: 'public/systems',
      title: say('Scoring systems'),
      data: { systems: SCORING_SYSTEMS },
    }),
  }),
  ...pageRoutes({
    path: '/scoring/:system',
    access: 'public',
    cached: true,
    page: (visit) =>
      systemPage(visit, found(findSystem(visit.param('system')), say('scoring system')), STANDARD, ''),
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
  const system = found(findScoringSystem(tournament, visit.param('system')), say('scoring system'));
  return systemPage(visit, system, variantOf(tournament), describeRules(tournament));
}

function systemPage({ form }: PublicVisit, system: ScoringSystem, variant: Variant, totals: string): Page {
  const sample = (variant === STANDARD && SAMPLE_BOARDS[0]?.result) || NO_RESULT;
  const result = typedResult(form, variant, sample);
  return {
    template: 'public/system',
    title: system.name,
    script: 'counts',
    data: {
      rule: system.rule,
      totals,
      fields: resultFields(sample, variant, lastCounts(sample) ? [] : [null], form),
      fault: !result.ok && result.problem.message,
      trial: result.ok && {
        status: describeResult(result.value, variant),
        seats: trialScores(system, result.value, variant),
      },
    },
  };
}

function typedResult(form: Form, variant: Variant, sample: BoardResult): Checked<BoardResult> {
  if (!form.has('_form')) return accept(sample);
  const read = readResult(form, variant);
  return read.ok ? checkResult(read.value, variant) : read;
}
