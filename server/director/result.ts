import type { Checked, Problem } from '../../diplomacy/problem.ts';
import { accept } from '../../diplomacy/problem.ts';
import type { BoardResult } from '../../diplomacy/result.ts';
import { describeResult, lastYear } from '../../diplomacy/result.ts';
import { countYears } from '../../diplomacy/variant.ts';
import type { BoardId } from '../../tournament/board.ts';
import { boardTitle } from '../../tournament/board-call.ts';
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
import { say } from '../../words/message.ts';
import { readResult, resultFields } from '../forms/result.ts';
import { command, type Done } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { boardCard, centreChart } from '../presenters/board.ts';
import type { Page } from '../rendering/page.ts';

const USUAL_COUNTS = 10;

export const RESULT_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/boards/:board',
  access: 'assistant',
  page,
  actions: { result: save },
});

async function save(visit: Visit): Promise<Checked<Done>> {
  const before = visit.view;
  const saved = await command(record, afterSaving)(visit);
  return saved.ok
    ? accept(saved.value, [
        ...saved.warnings,
        ...unsettledSeeds(before, visit.placed.board.id, visit.placed.board.result),
      ])
    : saved;
}

/** A correction may change who qualified. That tells of the standings, so only the director hears of it. */
function unsettledSeeds(view: View, board: BoardId, result: BoardResult): Problem[] {
  if (!view.isDirector) return [];
  const placed = findBoard(view.tournament, board);
  const drift = placed ? seedsDrift(withBoard(view.tournament, { ...placed.board, result })) : [];
  return versionOf(drift) === versionOf(seedsDrift(view.tournament)) ? [] : drift;
}

function record(tournament: Tournament, form: Form, { placed: { board }, view }: Visit): Outcome {
  const result = readResult(form, variantOf(tournament, board));
  return result.ok
    ? recordResult(tournament, {
        board: board.id,
        version: form.raw('version'),
        result: result.value,
        agreedTo: view.isDirector ? form.raw('departs') : '',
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

/** What the pages of one board share: its heading and their tabs. */
export function boardPage({ view, placed }: Visit, tab: string, template: string, data: object): Page {
  return {
    template,
    title: boardTitle(placed.board),
    section: 'rounds',
    data: { board: boardCard(view, placed), tab, isDirector: view.isDirector, ...data },
  };
}

function page(visit: Visit): Page {
  const { tournament, form, placed } = visit;
  const { board } = placed;
  const variant = variantOf(tournament, board);
  const playable = needPlayableBoard(tournament, board.id);
  const version = resultVersion(board);
  const isStale = form.has('version') && form.raw('version') !== version;
  const data = {
    unplayable: visit.view.concealed.has(board.id)
      ? say('This board has ended and its result is hidden, so only the director can correct it.')
      : !playable.ok && playable.problem.message,
    // A preview must not make a stale form look fresh: only a refusal, which shows both versions, does.
    version: form.has('_preview') ? form.raw('version') : version,
    fields: resultFields(board.result, variant, blankYears(visit), form),
    allYears: isYearByYear(visit),
    rotates: variant.rotation !== undefined,
    stored: isStale && {
      status: describeResult(board.result, variant),
      chart: centreChart(tournament, board),
    },
    preview: preview(visit),
  };
  return { ...boardPage(visit, 'result', 'director/result', data), script: 'counts' };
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

function preview(visit: Visit): object {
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
    departure: departing.length > 0 && {
      causes: departing.map(({ message }) => message).join(' '),
      version: departuresVersion(departing),
    },
    fault: settled && !settled.ok && settled.problem.message,
    warnings: [
      ...(settled?.ok ? settled.warnings : []),
      ...missing,
      ...unsettledSeeds(view, board.id, result),
    ].map((warning) => warning.message),
    board: boardCard(view, { round, board: { ...board, result } }),
  };
}
