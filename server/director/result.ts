import type { Checked } from '../../diplomacy/problem.ts';
import { accept } from '../../diplomacy/problem.ts';
import { describeResult, lastYear } from '../../diplomacy/result.ts';
import { countYears } from '../../diplomacy/variant.ts';
import type { Outcome } from '../../tournament/change.ts';
import { lastYearFor } from '../../tournament/endings/last-year.ts';
import { hasEnded, variantOf } from '../../tournament/lookup.ts';
import { recordResult, resultVersion } from '../../tournament/results/record.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import type { Message } from '../../words/message.ts';
import { type ResultFields, readResult, resultFields } from '../forms/result.ts';
import { command, type Done } from '../http/actions.ts';
import { field, type ValuesOf } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { type CentreChart, centreChart } from '../presenters/board.ts';
import type { ResultPreview } from '../presenters/result-preview.ts';
import { needEnterable, resultPreview, unsettledSeeds } from '../presenters/result-preview.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { type BoardHead, boardHead, boardPage } from './board-head.ts';

export interface ResultData extends BoardHead {
  readonly unplayable: Message | null;
  readonly version: string;
  readonly fields: ResultFields;
  readonly allYears: boolean;
  readonly rotates: boolean;
  /** Shown beside a form that is out of date. */
  readonly stored: { readonly status: Message; readonly chart: CentreChart } | null;
  readonly preview: ResultPreview;
}

const RESULT = template<ResultData>('director/result');

const SAVING = { version: field.raw, departs: field.raw };

const USUAL_COUNTS = 10;

export const RESULT_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/boards/:board',
  access: 'assistant',
  page,
  actions: { result: save },
});

async function save(visit: Visit): Promise<Checked<Done>> {
  const before = visit.view;
  const saved = await command(SAVING, record, afterSaving)(visit);
  return saved.ok
    ? accept(saved.value, [
        ...saved.warnings,
        ...unsettledSeeds(before, visit.placed.board.id, visit.placed.board.result),
      ])
    : saved;
}

function record(
  tournament: Tournament,
  { version, departs }: ValuesOf<typeof SAVING>,
  { placed: { board }, view, form }: Visit,
): Outcome {
  const result = readResult(form, variantOf(tournament, board));
  return result.ok
    ? recordResult(tournament, {
        board: board.id,
        version,
        result: result.value,
        agreedTo: view.isDirector ? departs : '',
      })
    : result;
}

function afterSaving({ tournament, form, placed: { round, board } }: Visit): string {
  const later = round.boards.slice(round.boards.findIndex(({ id }) => id === board.id) + 1);
  const next = form.has('onward') ? later.find((other) => !hasEnded(tournament, other)) : undefined;
  return next
    ? directorPath(tournament, 'boards', next.id)
    : directorPath(tournament, 'rounds', round.number);
}

function page(visit: Visit): Page {
  const { tournament, form, placed } = visit;
  const { board } = placed;
  const variant = variantOf(tournament, board);
  const playable = needEnterable(visit.view, board.id);
  const version = resultVersion(board);
  const isStale = form.has('version') && form.raw('version') !== version;
  const body = RESULT({
    ...boardHead(visit, 'result'),
    unplayable: playable.ok ? null : playable.problem.message,
    // A preview must not make a stale form look fresh: only a refusal, which shows both versions, does.
    version: form.has('_preview') ? form.raw('version') : version,
    fields: resultFields(board.result, variant, blankYears(visit), form),
    allYears: isYearByYear(visit),
    rotates: variant.rotation !== undefined,
    stored: isStale
      ? { status: describeResult(board.result, variant), chart: centreChart(tournament, board) }
      : null,
    preview: resultPreview(visit.view, placed, form.has('version') ? readResult(form, variant) : null),
  });
  return { ...boardPage(visit, body), script: 'counts' };
}

/** Where players rotate, the points need more than the final counts. */
function isYearByYear({ tournament, placed, query, form }: Visit): boolean {
  const isAsked = query.has('years') || form.has('years') || form.raw('_preview') === 'years';
  return isAsked || variantOf(tournament, placed.board).rotation !== undefined;
}

function blankYears(visit: Visit): (number | null)[] {
  const { tournament, placed, form } = visit;
  const { board } = placed;
  const variant = variantOf(tournament, board);
  const reached = lastYear(board.result);
  const limit = lastYearFor(tournament, placed);
  const next = reached === null ? null : reached + variant.yearsBetweenCounts;
  if (!isYearByYear(visit)) return form.has('version') ? [] : [hasEnded(tournament, board) ? null : next];
  const usual = variant.firstCountYear + (USUAL_COUNTS - 1) * variant.yearsBetweenCounts;
  return [...countYears(variant, Math.max(limit ?? usual, reached ?? 0)), null];
}
