import { replay } from '../../adjudicator/game/replay.ts';
import { readGame } from '../../db/games.ts';
import { CENTRES, provinceAt } from '../../diplomacy/map/provinces.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { lastYear } from '../../diplomacy/result.ts';
import { isOnStandardMap } from '../../diplomacy/standard.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import { variantOf } from '../../tournament/lookup.ts';
import { callDirector } from '../../tournament/reports/calls.ts';
import { findReport } from '../../tournament/reports/report.ts';
import { submitReport } from '../../tournament/reports/submit.ts';
import { needPlayableBoard } from '../../tournament/results/settle.ts';
import { endingFields, readByPower, readEnding } from '../forms/result.ts';
import type { Route } from '../http/route.ts';
import { command, type Done, screen } from '../http/screen.ts';
import type { LinkVisit } from '../http/visit.ts';
import { clocksOf } from '../journals.ts';
import { boardCard, centreChart } from '../presenters/board.ts';
import { boardClock } from '../presenters/clock.ts';
import { chipsOf } from '../presenters/power.ts';
import { shownRotation } from '../presenters/rotation.ts';
import { OWN_PAGE } from '../rendering/frame.ts';
import type { Page } from '../rendering/page.ts';
import { boardKey } from '../services.ts';
import { propose, shownVoting } from './voting.ts';

export const TABLE_LINK_ROUTES: readonly Route[] = screen({
  path: '/b/:token',
  access: 'table',
  page,
  actions: {
    report,
    propose,
    call: command((tournament, _, { placed }) => callDirector(tournament, { board: placed.board.id })),
  },
});

async function report(visit: LinkVisit): Promise<Checked<Done>> {
  const { form, placed } = visit;
  const variant = variantOf(visit.tournament, placed.board);
  const key = { board: placed.board.id, source: 'table', year: form.number('year') } as const;
  const counts = readByPower(form, 'count', variant);
  if (!counts.ok) return counts;
  const ending = readEnding(
    form,
    { centres: { [key.year]: counts.value }, eliminated: {}, ending: null },
    variant,
  );
  if (!ending.ok) return ending;
  if (ending.value?.type === 'win')
    return refuse(
      'unconfirmed',
      'ending',
      'Only the director can confirm that win. Send the counts, and call them over.',
    );
  const sent = await visit.run((tournament) =>
    submitReport(tournament, { ...key, counts: counts.value, ending: ending.value }),
  );
  if (!sent.ok) return sent;
  const fate = findReport(visit.tournament, key)
    ? 'It counts once the director accepts it'
    : 'It is in the standings';
  return accept({ summary: `The director’s laptop has your report for ${key.year}. ${fate}` }, sent.warnings);
}

async function page(visit: LinkVisit): Promise<Page> {
  const { view, tournament, placed, services } = visit;
  const { board } = placed;
  const variant = variantOf(tournament, board);
  const chips = chipsOf(variant);
  const playable = needPlayableBoard(tournament, board.id);
  const sent = tournament.reports.filter(({ source }) => source === 'table');
  const reached = Math.max(lastYear(board.result) ?? 0, ...sent.map(({ year }) => year));
  const waiting = {
    ...board.result,
    centres: Object.fromEntries(sent.map(({ year, counts }) => [year, counts])),
  };
  const finalCounts = waiting.centres[reached] ?? board.result.centres[reached];
  const turnedDown = services.turnedDown.get(boardKey(tournament, board.id));
  const cells = chips.map(({ id, name }) => ({ name: `count.${id}`, label: `${name}’s centres` }));
  const data = {
    board: boardCard(view, placed),
    clock: boardClock(tournament, await clocksOf(visit), placed, services.now()),
    unplayable: !playable.ok && playable.problem.message,
    timeCalled: board.timeCalled,
    finalCounts: board.timeCalled &&
      finalCounts && { year: reached, cells: chips.map(({ id }) => ({ power: id, count: finalCounts[id] })) },
    turnedDown: turnedDown !== undefined && turnedDown > reached && turnedDown,
    callsDirector: view.calling.has(board.id),
    fields: {
      ...endingFields(
        { ...board.result, ending: board.timeCalled ? { type: 'time' } : null },
        variant,
        false,
      ),
      chips,
      centreTotal: variant.centreTotal,
      rows: [
        {
          yearName: 'year',
          year: reached ? reached + variant.yearsBetweenCounts : variant.firstCountYear,
          cells,
        },
      ],
    },
    owners: isOnStandardMap(variant) && (await lastOwners(visit)),
    chart: centreChart(tournament, board),
    waiting: sent.length > 0 && centreChart(tournament, { ...board, result: waiting }),
    voting: shownVoting(visit, board),
    rotation: shownRotation(tournament, board),
  };
  return {
    template: 'phones/table',
    title: boardTitle(board),
    section: OWN_PAGE.table,
    script: 'table',
    data,
  };
}

/** As the recorded game has them, which for a board with none is the opening. */
async function lastOwners({ services, tournament, placed }: LinkVisit): Promise<object> {
  const { current, counts } = replay(await readGame(services.store, tournament.slug, placed.board.id));
  const year = Object.keys(counts).at(-1);
  return {
    since: year ? `the recorded game after ${year}` : 'the opening',
    centres: CENTRES.map((id) => ({ id, name: provinceAt(id).name, owner: current.position.centres[id] })),
  };
}
