// One page for all the paper results, in whatever order they come.

import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import type { BoardResult } from '../../diplomacy/result.ts';
import { lastYear } from '../../diplomacy/result.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { fullYear, powerName, powersOf } from '../../diplomacy/variant.ts';
import { boardStatus, boardTitle, tableTitle } from '../../tournament/board-call.ts';
import { boardCalled } from '../../tournament/board-name.ts';
import { staleRefusal, withBoard } from '../../tournament/editing.ts';
import { lastYearFor } from '../../tournament/endings/last-year.ts';
import type { PlacedPublicBoard } from '../../tournament/lookup.ts';
import { variantOf } from '../../tournament/lookup.ts';
import {
  boardAt,
  boardsAwaitingSheets,
  replacesStored,
  resultFromSheet,
} from '../../tournament/results/paper-sheet.ts';
import { recordResult, resultVersion } from '../../tournament/results/record.ts';
import { settleResult } from '../../tournament/results/settle.ts';
import { systemFor } from '../../tournament/standings/board-scores.ts';
import { datesThatMatter } from '../../tournament/standings/missing-facts.ts';
import { versionOf } from '../../tournament/version.ts';
import { allOf, joined, type Message, say, type Words } from '../../words/message.ts';
import type { CountCell } from '../forms/result.ts';
import { countCells, readByPower, readEliminations } from '../forms/result.ts';
import { type Done, done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import type { CentreChart } from '../presenters/board.ts';
import { boardCard, centreChart } from '../presenters/board.ts';
import type { Chip } from '../presenters/power.ts';
import { chipsOf } from '../presenters/power.ts';
import type { WithPreview } from '../presenters/result-preview.ts';
import { needEnterable, resultPreview, unsettledSeeds } from '../presenters/result-preview.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';

export interface SheetsData extends WithPreview {
  readonly boards: readonly {
    readonly id: string;
    readonly table: string;
    readonly name: string;
    readonly title: Words;
    readonly status: Words;
    readonly ended: boolean;
    readonly version: string;
    readonly lastYear: number | null;
  }[];
  readonly progress: Message;
  readonly chips: readonly Chip[];
  readonly centreTotal: number;
  readonly cells: readonly CountCell[];
  readonly year: number | null;
  readonly heading: Words;
  readonly fault: Message | null;
  /** Shown once the form has been refused for want of them. */
  readonly dates: readonly Pick<CountCell, 'name' | 'label'>[];
  /** Shown once the form has been refused because of it. Sending the form again then replaces it. */
  readonly stored: { readonly status: Message; readonly chart: CentreChart; readonly version: string } | null;
}

const SHEETS = template<SheetsData>('director/sheets');

export const SHEET_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/results',
  access: 'assistant',
  page,
  actions: { sheet: save },
});

function typedBoard({ view, tournament, form }: Visit): Checked<PlacedPublicBoard> {
  const found = boardAt(tournament, form.raw('table'));
  if (!found.ok) return found;
  const { board } = found.value;
  if (board.variant === tournament.variant && !variantOf(tournament).rotation)
    return needEnterable(view, board.id);
  const message = say(
    'Board {board} needs other figures than these. Choose it in the list, to enter them on its own page.',
    { board: boardCalled(board.name) },
  );
  return refuse('other-variant', 'table', message);
}

function typedResult({ tournament, form }: Visit, { board }: PlacedPublicBoard): Checked<BoardResult> {
  const variant = variantOf(tournament);
  const counts = readByPower(form, 'count', variant);
  if (!counts.ok) return counts;
  const typed = form.read({ year: field.optional(field.number), ending: field.text });
  if (!typed.ok) return typed;
  const { year, ending } = typed.value;
  if (year === null) return refuse('year', 'year', say('Type the last year that was played.'));
  const eliminated = readEliminations(form, variant);
  if (!eliminated.ok) return eliminated;
  return resultFromSheet(
    board.result,
    { year: fullYear(year, variant), counts: counts.value, eliminated: eliminated.value, ending },
    variant,
  );
}

function datesNeeded(
  { tournament }: Visit,
  { round, board }: PlacedPublicBoard,
  result: BoardResult,
): Power[] {
  const entered = { ...board, result };
  const { forScores, forPlaces } = datesThatMatter(
    withBoard(tournament, entered),
    entered,
    systemFor(tournament, round, board),
  );
  return powersOf(variantOf(tournament)).filter(
    (power) => forScores.includes(power) || forPlaces.includes(power),
  );
}

/** The name of the box that a refusal is about. */
function atItsBox<Value>(checked: Checked<Value>): Checked<Value> {
  if (checked.ok) return checked;
  const box = checked.problem.field
    .replace(/^centres\.[^.]*\./, 'count.')
    .replace(/^centres\..*/, checked.problem.code === 'year' ? 'year' : 'counts');
  return { ok: false, problem: { ...checked.problem, field: box } };
}

async function save(visit: Visit): Promise<Checked<Done>> {
  const { view, tournament, form } = visit;
  const placed = typedBoard(visit);
  if (!placed.ok) return placed;
  const { board } = placed.value;
  const result = typedResult(visit, placed.value);
  if (!result.ok) return result;
  const settled = atItsBox(settleResult(tournament, placed.value, result.value));
  if (!settled.ok) return settled;
  const version = resultVersion(board);
  const isSame = versionOf(settled.value) === version;
  const values = { board: boardCalled(board.name) };
  if (!isSame && form.raw(`seen.${board.id}`) !== version)
    return staleRefusal(say('the result of board {board}', values));
  if (!isSame && replacesStored(tournament, board, settled.value) && form.raw('replaces') !== version)
    return refuse(
      'replaces',
      'table',
      say(
        'Board {board} already has another result. Check the table. To replace that result, save again.',
        values,
      ),
    );
  const [undated, ...others] = datesNeeded(visit, placed.value, settled.value).filter(
    (power) => !form.has(`eliminated.${power}`),
  );
  if (!isSame && undated) {
    const powers = allOf([undated, ...others].map((power) => powerName(variantOf(tournament), power)));
    const message = say(
      'It matters when {powers} went out. Type {powers_count, plural, one {the year} other {the years}} and save again. Leave a box empty if nobody knows.',
      { powers },
    );
    return refuse('undated', `eliminated.${undated}`, message);
  }
  const drift = unsettledSeeds(view, board.id, settled.value);
  const entry = {
    board: board.id,
    version,
    result: result.value,
    agreedTo: view.isDirector ? form.raw('departs') : '',
  };
  const saved = done(
    await visit.run((current) => recordResult(current, entry)),
    () => `${visit.request.path}?year=${lastYear(settled.value)}`,
  );
  return saved.ok ? accept(saved.value, [...saved.warnings, ...drift]) : saved;
}

function page(visit: Visit): Page {
  const { view, tournament, form } = visit;
  const variant = variantOf(tournament);
  const all = boardsAwaitingSheets(tournament);
  const boards = all.map((placed) => {
    const { id, title, status, ended } = boardCard(view, placed);
    const { name, table } = placed.board;
    return {
      id,
      name,
      table,
      title,
      status,
      ended: ended || view.concealed.has(id),
      version: resultVersion(placed.board),
      lastYear: lastYearFor(tournament, placed),
    };
  });
  const placed = form.has('table') ? typedBoard(visit) : null;
  const at = placed?.ok ? placed.value : null;
  const hasCounts = powersOf(variant).some((power) => form.raw(`count.${power}`) !== '');
  const result = at && hasCounts ? typedResult(visit, at) : null;
  const settled = at && result?.ok ? settleResult(tournament, at, result.value) : null;
  const entered = at && settled?.ok && !form.has('_preview') ? settled.value : null;
  const isInTheWay =
    at &&
    entered &&
    (form.raw(`seen.${at.board.id}`) !== resultVersion(at.board) ||
      replacesStored(tournament, at.board, entered));
  const dated = powersOf(variant).filter(
    (power) =>
      at && (form.has(`eliminated.${power}`) || (entered && datesNeeded(visit, at, entered).includes(power))),
  );
  const round = all.at(-1)?.round;
  const body = SHEETS({
    boards,
    progress: say('{ended} of {boards, plural, one {# board} other {# boards}} ended', {
      ended: boards.filter(({ ended }) => ended).length,
      boards: boards.length,
    }),
    chips: chipsOf(variant),
    centreTotal: variant.centreTotal,
    cells: countCells(variant, null).map((cell, index) => ({
      ...cell,
      field: index === 0 ? 'counts' : cell.name,
    })),
    year:
      round?.lastYear ??
      tournament.rules.lastYear ??
      visit.asked({ year: field.optional(field.number) }).year,
    isDirector: view.isDirector,
    heading: at ? joined(' · ', [tableTitle(at.board), boardTitle(at.board)]) : '',
    fault: placed && !placed.ok && form.raw('table').trim() !== '' ? placed.problem.message : null,
    preview: at && resultPreview(view, at, result),
    dates: dated.map((power) => ({ name: `eliminated.${power}`, label: powerName(variant, power) })),
    stored: isInTheWay
      ? {
          status: boardStatus(tournament, at.board),
          chart: centreChart(tournament, at.board),
          version: resultVersion(at.board),
        }
      : null,
  });
  return { title: say('Enter results'), section: 'rounds', live: true, script: 'sheets', body };
}
