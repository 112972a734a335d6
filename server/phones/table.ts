import { replay } from '../../adjudicator/game/replay.ts';
import { readGame } from '../../db/games.ts';
import { CENTRES, provinceAt } from '../../diplomacy/map/provinces.ts';
import { describeResult, endingOf, lastYear } from '../../diplomacy/result.ts';
import { isOnStandardMap } from '../../diplomacy/standard.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import { isVoted } from '../../tournament/endings/precedence.ts';
import { variantOf } from '../../tournament/lookup.ts';
import { awaitedResult } from '../../tournament/reports/awaited.ts';
import { callDirector } from '../../tournament/reports/calls.ts';
import { reportVersion, resultOf } from '../../tournament/reports/report.ts';
import { needPlayableBoard } from '../../tournament/results/settle.ts';
import type { Report } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import { endingFields } from '../forms/result.ts';
import { command } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { LinkVisit } from '../http/visit.ts';
import { boardCard, centreChart, yearChart } from '../presenters/board.ts';
import { boardClock } from '../presenters/clock.ts';
import { chipsOf } from '../presenters/power.ts';
import { rejectedLines } from '../presenters/rejected.ts';
import { shownRotation } from '../presenters/rotation.ts';
import { shownVoting } from '../presenters/voting.ts';
import type { Page } from '../rendering/page.ts';
import { clocksOf } from '../room/journals.ts';
import { endOnLastCounts, lastReported, sendReport, withdrawSent } from './reporting.ts';
import { propose } from './voting.ts';

export const TABLE_LINK_ROUTES: readonly Route[] = pageRoutes({
  path: '/b/:token',
  access: 'table',
  page,
  actions: {
    report: sendReport,
    final: endOnLastCounts,
    withdraw: withdrawSent,
    propose,
    call: command((tournament, _, { placed }) => callDirector(tournament, { board: placed.board.id })),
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
  const owesCounts = board.timeCalled && !isEnding;
  const cells = chips.map(({ id, name }) => ({
    name: `count.${id}`,
    label: say('{name}’s centres', { name }),
  }));
  const rejected = rejectedLines(visit, 'table');
  const data = {
    board: boardCard(view, placed),
    clock: boardClock(tournament, await clocksOf(visit), placed, services.now()),
    unplayable: !playable.ok && playable.problem.message,
    owesCounts,
    mayPropose: !isEnding || awaited.ending?.type === 'time',
    mayReport: !isEndSent && !isVoted(board, awaited.ending),
    finalCounts: last && { ...last, chart: yearChart(tournament, board, last) },
    waitingEnd: isEnding && !isEndSent && describeResult(awaited, variant),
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
    callsDirector: view.calling.has(board.id),
    fields: {
      ...endingFields({ ...board.result, ending: owesCounts ? { type: 'time' } : null }, variant, false),
      chips,
      centreTotal: variant.centreTotal,
      rows: [
        {
          yearName: 'year',
          year:
            rejected.at(-1)?.year ??
            (reached ? reached + variant.yearsBetweenCounts : variant.firstCountYear),
          cells,
        },
      ],
    },
    owners: isOnStandardMap(variant) && (await lastOwners(visit)),
    chart: centreChart(tournament, board),
    voting: await shownVoting(visit, board),
    rotation: shownRotation(tournament, board),
  };
  return {
    template: 'phones/table',
    title: boardTitle(board),
    section: 'table',
    script: 'table',
    data,
  };
}

/** As the recorded game has them, which for a board with none is the opening. */
async function lastOwners({ services, tournament, placed }: LinkVisit): Promise<object> {
  const { current, counts } = replay(await readGame(services.store, tournament.slug, placed.board.id));
  const year = Object.keys(counts).at(-1);
  return {
    since: year ? say('the recorded game after {year}', { year }) : say('the opening'),
    centres: CENTRES.map((id) => ({ id, name: provinceAt(id).name, owner: current.position.centres[id] })),
  };
}
