import type { Checked, Problem } from '../../diplomacy/problem.ts';
import { accept } from '../../diplomacy/problem.ts';
import type { BoardResult } from '../../diplomacy/result.ts';
import { describeResult, lastYear } from '../../diplomacy/result.ts';
import { countYears } from '../../diplomacy/variant.ts';
import type { BoardId } from '../../tournament/board.ts';
import type { Outcome } from '../../tournament/change.ts';
import { withBoard } from '../../tournament/editing.ts';
import { departures } from '../../tournament/endings/departures.ts';
import { lastYearFor } from '../../tournament/endings/last-year.ts';
import { findBoard, hasEnded, variantOf } from '../../tournament/lookup.ts';
import { departuresVersion, recordResult, resultVersion } from '../../tournament/results/record.ts';
import { needPlayableBoard, settleResult } from '../../tournament/results/settle.ts';
import { missingFacts } from '../../tournament/standings/missing-facts.ts';
import { seedsDrift } from '../../tournament/top-board/qualification.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { versionOf } from '../../tournament/version.ts';
import type { View } from '../../tournament/views/view.ts';
import { type Message, say, sentences } from '../../words/message.ts';
import { type ResultFields, readResult, resultFields } from '../forms/result.ts';
import { command, type Done } from '../http/actions.ts';
import { field, type ValuesOf } from '../http/fields.ts';
import type { Warnings } from '../http/notices.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { type BoardCard, boardCard, type CentreChart, centreChart } from '../presenters/board.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { type BoardHead, boardHead, boardPage } from './board-head.ts';

interface Preview extends Warnings {
  /** How the result breaks the event's rules, which the director may allow. */
  readonly departure: { readonly causes: Message; readonly version: string } | null;
  readonly fault: Message | null;
  readonly board: BoardCard;
}

export interface ResultData extends BoardHead {
  readonly unplayable: Message | null;
  readonly version: string;
  readonly fields: ResultFields;
  readonly allYears: boolean;
  readonly rotates: boolean;
  /** Shown beside a form that is out of date. */
  readonly stored: { readonly status: Message; readonly chart: CentreChart } | null;
  readonly preview: Preview;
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

/** A correction may change who qualified. That reveals the standings, so only the director is told. */
function unsettledSeeds(view: View, board: BoardId, result: BoardResult): Problem[] {
  if (!view.isDirector) return [];
  const placed = findBoard(view.tournament, board);
  const drift = placed ? seedsDrift(withBoard(view.tournament, { ...placed.board, result })) : [];
  return versionOf(drift) === versionOf(seedsDrift(view.tournament)) ? [] : drift;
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
  const playable = needPlayableBoard(tournament, board.id);
  const version = resultVersion(board);
  const isStale = form.has('version') && form.raw('version') !== version;
  const body = RESULT({
    ...boardHead(visit, 'result'),
    unplayable: visit.view.concealed.has(board.id)
      ? say('This board has ended and its result is hidden, so only the director can correct it.')
      : playable.ok
        ? null
        : playable.problem.message,
    // A preview must not make a stale form look fresh: only a refusal, which shows both versions, does.
    version: form.has('_preview') ? form.raw('version') : version,
    fields: resultFields(board.result, variant, blankYears(visit), form),
    allYears: isYearByYear(visit),
    rotates: variant.rotation !== undefined,
    stored: isStale
      ? { status: describeResult(board.result, variant), chart: centreChart(tournament, board) }
      : null,
    preview: preview(visit),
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

function preview(visit: Visit): Preview {
  const { view, tournament, form, placed } = visit;
  const { round, board } = placed;
  const read = form.has('version') ? readResult(form, variantOf(tournament, board)) : null;
  const settled = read?.ok ? settleResult(tournament, placed, read.value) : read;
  const result = settled?.ok ? settled.value : board.result;
  const previewed = withBoard(tournament, { ...board, result });
  const missing = missingFacts(previewed).filter((fact) => fact.board === board.id);
  const departing = settled?.ok
    ? departures(tournament, board, result, view.isDirector ? view.tournament.reports : [])
    : [];
  return {
    departure:
      departing.length > 0
        ? {
            causes: sentences(...departing.map(({ message }) => message)),
            version: departuresVersion(departing),
          }
        : null,
    fault: settled && !settled.ok ? settled.problem.message : null,
    warnings: [
      ...(settled?.ok ? settled.warnings : []),
      ...missing,
      ...unsettledSeeds(view, board.id, result),
    ].map((warning) => warning.message),
    board: boardCard(view, { round, board: { ...board, result } }),
  };
}
