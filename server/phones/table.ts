import { readGame } from '../../db/games.ts';
import { CENTRES, provinceAt } from '../../diplomacy/map/provinces.ts';
import { describeResult, endingOf, lastYear } from '../../diplomacy/result.ts';
import { isOnStandardMap } from '../../diplomacy/standard.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import { isVoted } from '../../tournament/endings/precedence.ts';
import { variantOf } from '../../tournament/lookup.ts';
import { agreedOwners } from '../../tournament/ownership/owners.ts';
import { awaitedResult } from '../../tournament/reports/awaited.ts';
import { callDirector } from '../../tournament/reports/calls.ts';
import { reportVersion, resultOf } from '../../tournament/reports/report.ts';
import { needPlayableBoard } from '../../tournament/results/settle.ts';
import type { Report } from '../../tournament/tournament.ts';
import { type Message, named } from '../../words/message.ts';
import { type CountsGrid, countCells, type EndingFields, endingFields } from '../forms/result.ts';
import { action, command } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { LinkVisit } from '../http/visit.ts';
import { type BoardCard, boardCard, type CentreChart, centreChart, yearChart } from '../presenters/board.ts';
import { boardClock, type ShownClock } from '../presenters/clock.ts';
import type { DirectorCall } from '../presenters/director-call.ts';
import { knownOwners } from '../presenters/owners.ts';
import { chipsOf } from '../presenters/power.ts';
import { type RejectedLine, rejectedLines } from '../presenters/rejected.ts';
import { type ShownRotation, shownRotation } from '../presenters/rotation.ts';
import { type ShownVoting, shownVoting } from '../presenters/voting.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { clocksOf } from '../room/journals.ts';
import { endOnLastCounts, lastReported, REPORT, sendReport, withdrawSent } from './reporting.ts';
import { MOTION, propose } from './voting.ts';

interface SentReport {
  readonly year: number;
  readonly version: string;
  readonly ends: Message | null;
  readonly voted: boolean;
  readonly chart: CentreChart;
}

interface Owners {
  /** The year that they come from. Null for the opening. */
  readonly since: number | null;
  /** From the grid that the desk typed, and not from the recorded game. */
  readonly isTyped: boolean;
  readonly centres: readonly { readonly id: string; readonly name: Message; readonly owner: Power | null }[];
}

export interface TableData extends DirectorCall {
  readonly board: BoardCard;
  readonly clock: ShownClock | null;
  readonly unplayable: Message | null;
  readonly needsFinalCounts: boolean;
  readonly mayPropose: boolean;
  readonly mayReport: boolean;
  readonly finalCounts: {
    readonly year: number;
    readonly version: string;
    readonly chart: CentreChart;
  } | null;
  readonly waitingEnd: Message | null;
  readonly reports: readonly SentReport[];
  readonly rejected: readonly RejectedLine[];
  readonly nextYear: number;
  readonly fields: CountsGrid & EndingFields;
  readonly owners: Owners | null;
  readonly chart: CentreChart;
  readonly voting: ShownVoting;
  readonly rotation: ShownRotation | null;
}

const TABLE = template<TableData>('phones/table');

export const TABLE_LINK_ROUTES: readonly Route[] = pageRoutes({
  path: '/b/:token',
  access: 'table',
  page,
  actions: {
    report: action(REPORT, sendReport),
    final: action({ version: field.raw }, endOnLastCounts),
    withdraw: withdrawSent,
    propose: action(MOTION, propose),
    call: command({}, (tournament, _, { placed }: LinkVisit) =>
      callDirector(tournament, { board: placed.board.id }),
    ),
  },
});

async function page(visit: LinkVisit): Promise<Page> {
  const { view, tournament, placed, services } = visit;
  const { board } = placed;
  const variant = variantOf(tournament, board);
  const chips = chipsOf(variant);
  const playable = needPlayableBoard(tournament, board.id);
  const awaited = awaitedResult(tournament, placed);
  const reached = lastYear(awaited);
  const last = lastReported(visit);
  const own = ({ source }: Report): boolean => source === 'table';
  const isEndSent = tournament.reports.some((report) => own(report) && report.ending);
  const isEnding = endingOf(awaited, variant) !== null;
  const needsFinalCounts = board.timeCalled && !isEnding;

  const rejected = rejectedLines(visit, 'table');
  const nextYear =
    rejected.at(-1)?.year ?? (reached ? reached + variant.yearsBetweenCounts : variant.firstCountYear);
  const body = TABLE({
    board: boardCard(view, placed),
    clock: boardClock(tournament, await clocksOf(visit), placed, services.now()),
    unplayable: playable.ok ? null : playable.problem.message,
    needsFinalCounts,
    mayPropose: !isEnding || awaited.ending?.type === 'time',
    mayReport: !isEndSent && !isVoted(board, awaited.ending),
    finalCounts: last && { ...last, chart: yearChart(tournament, board, last) },
    waitingEnd: isEnding && !isEndSent ? describeResult(awaited, variant) : null,
    reports: tournament.reports
      .filter(own)
      .sort((a, b) => b.year - a.year)
      .map((report) => ({
        year: report.year,
        version: reportVersion(report),
        ends: report.ending && describeResult(resultOf(report), variant),
        voted: isVoted(board, report.ending),
        chart: yearChart(tournament, board, report),
      })),
    rejected,
    nextYear,
    callsDirector: view.calling.has(board.id),
    fields: {
      ...endingFields(
        { ...board.result, ending: needsFinalCounts ? { type: 'time' } : null },
        variant,
        false,
      ),
      chips,
      centreTotal: variant.centreTotal,
      rows: [{ yearName: 'year', year: nextYear, total: null, cells: countCells(variant, null) }],
    },
    owners: isOnStandardMap(variant) ? await lastOwners(visit) : null,
    chart: centreChart(tournament, board),
    voting: await shownVoting(visit, board),
    rotation: shownRotation(tournament, board),
  });
  return { title: boardTitle(board), section: 'table', script: 'table', body };
}

async function lastOwners({ services, tournament, placed: { board } }: LinkVisit): Promise<Owners> {
  const record = await readGame(services.store, tournament.slug, board.id);
  const known = knownOwners(agreedOwners(tournament, board), record, variantOf(tournament, board));
  return {
    since: known.year,
    isTyped: known.source === 'typed',
    centres: CENTRES.map((id) => ({
      id,
      name: named(provinceAt(id).name),
      owner: known.centres[id] ?? null,
    })),
  };
}
