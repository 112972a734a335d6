import { writeClocks } from '../../db/clocks.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { boardTitle } from '../../tournament/board-call.ts';
import { callTime, uncallTime } from '../../tournament/clock/call-time.ts';
import { type Clock, type ClockScope, SEASONS, scopeKey } from '../../tournament/clock/clock.ts';
import {
  addTime,
  type ClockOutcome,
  changeEnd,
  changePlan,
  createClock,
  goToSeason,
  pauseClock,
  skipPeriod,
  startClock,
} from '../../tournament/clock/operations.ts';
import { lastYearNotes } from '../../tournament/clock/own-last-year.ts';
import { CLOCK_PRESETS, USUAL_PLAN } from '../../tournament/clock/plan.ts';
import { type ClockReading, readClock } from '../../tournament/clock/reading.ts';
import { lastYearFor } from '../../tournament/endings/last-year.ts';
import { findBoard, findRound, hasEnded, variantOf } from '../../tournament/lookup.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { type Message, moment, say, type Words } from '../../words/message.ts';
import {
  END,
  type EndFields,
  endFields,
  endFrom,
  PLAN,
  type PlanFields,
  planFields,
} from '../forms/clock.ts';
import { type Action, action, command, done } from '../http/actions.ts';
import { field, type Schema, type ValuesOf } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { type ShownClock, shownClock } from '../presenters/clock.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { clocksOf } from '../room/journals.ts';
import { roomPage, roomTabs } from './room-tabs.ts';

interface ControlledClock extends ShownClock {
  readonly scope: string;
  readonly reading: ClockReading;
  readonly notes: readonly Message[];
  readonly plan: PlanFields;
  readonly end: EndFields;
}

export interface ClocksPageData extends Tabs {
  readonly clocks: readonly ControlledClock[];
  readonly seasons: readonly Choice[];
  readonly scopes: readonly Choice[];
  readonly presets: readonly { readonly id: string; readonly name: Words }[];
  readonly isSettingUp: boolean;
  readonly plan: PlanFields;
  readonly end: EndFields;
  readonly timeOfDay: Message;
  readonly rounds: readonly {
    readonly number: number;
    readonly called: boolean;
    readonly uncalled: boolean;
  }[];
}

const CLOCKS = template<ClocksPageData>('director/clock');

const NEW_CLOCK = { ...PLAN, ...END };
const CONTROLS = { minutes: field.ifSent(field.number), skip: field.ifSent(field.raw), pause: field.ticked };

export const CLOCK_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/clock',
  access: 'director',
  page,
  actions: {
    create: editClocks(NEW_CLOCK, create),
    control: onClock(CONTROLS, control),
    season: onClock({ year: field.number, season: field.choice(SEASONS) }, goToSeason),
    plan: onClock(PLAN, (clock, plan, now) =>
      changePlan(clock, { ...plan, firstYear: clock.plan.firstYear }, now),
    ),
    end: onClock(END, (clock, end, now, { timeZone }) => changeEnd(clock, endFrom(end, now, timeZone), now)),
    remove: editClocks({}, (clocks, _, visit) =>
      accept({ summary: say('Removed a clock'), value: clocks.filter((clock) => !isMeant(visit, clock)) }),
    ),
    call: command(
      { call: field.ifSent(field.number), uncall: field.ifSent(field.number) },
      (tournament, { call, uncall = 0 }) =>
        call === undefined
          ? uncallTime(tournament, { round: uncall })
          : callTime(tournament, { round: call }),
    ),
  },
});

type Edited = Checked<{ summary: Message; value: readonly Clock[] }>;

/** Every form of a clock names it by its `scope`. */
function isMeant({ form }: DirectorVisit, { scope }: Pick<Clock, 'scope'>): boolean {
  return scopeKey(scope) === form.raw('scope');
}

function editClocks<S extends Schema>(
  schema: S,
  edit: (clocks: readonly Clock[], values: ValuesOf<S>, visit: DirectorVisit) => Edited,
): Action {
  return action(schema, async (visit, values) =>
    done(
      await writeClocks(
        visit.services.store,
        visit.tournament.slug,
        visit.nextAuthor(),
        visit.services.now(),
        (clocks) => {
          const edited = edit(clocks ?? [], values, visit);
          return edited.ok
            ? accept({ command: `clock-${visit.form.raw('_action')}`, ...edited.value }, edited.warnings)
            : edited;
        },
      ),
    ),
  );
}

function onClock<S extends Schema>(
  schema: S,
  operate: (clock: Clock, values: ValuesOf<S>, now: number, tournament: Tournament) => ClockOutcome,
): Action {
  return editClocks(schema, (clocks, values, visit) => {
    const clock = clocks.find((other) => isMeant(visit, other));
    if (!clock) return refuse('no-such-clock', '', say('That clock has been removed. Set up another.'));
    const operated = operate(clock, values, visit.services.now(), visit.tournament);
    if (!operated.ok) return operated;
    const summary = say('{clock}: {change}', {
      clock: shownClock(visit.tournament, clock, 0).title,
      change: operated.value.summary,
    });
    return accept(
      { summary, value: clocks.map((other) => (other === clock ? operated.value.clock : other)) },
      operated.warnings,
    );
  });
}

function control(
  clock: Clock,
  { minutes, skip, pause }: ValuesOf<typeof CONTROLS>,
  now: number,
): ClockOutcome {
  if (minutes !== undefined) return addTime(clock, { minutes }, now);
  if (skip !== undefined) return skipPeriod(clock, { from: skip }, now);
  return pause ? pauseClock(clock, now) : startClock(clock, now);
}

function create(
  clocks: readonly Clock[],
  { end, year, at, from, until, ...plan }: ValuesOf<typeof NEW_CLOCK>,
  visit: DirectorVisit,
): Edited {
  const { tournament, services } = visit;
  const scope = freeScopes(tournament, clocks).find((free) => isMeant(visit, free))?.scope;
  if (!scope)
    return refuse(
      'no-such-scope',
      'scope',
      say('That round or board has a clock already, or has ended. Choose another.'),
    );
  const { firstYear } = variantOf(
    tournament,
    'board' in scope ? findBoard(tournament, scope.board)?.board : undefined,
  );
  const created = createClock(
    {
      scope,
      plan: { firstYear, ...plan },
      end: endFrom({ end, year, at, from, until }, services.now(), tournament.timeZone),
    },
    services.now(),
  );
  return created.ok
    ? accept({ summary: created.value.summary, value: [...clocks, created.value.clock] }, created.warnings)
    : created;
}

function freeScopes(
  tournament: Tournament,
  clocks: readonly Clock[],
): { scope: ClockScope; label: Message }[] {
  const open = tournament.rounds.filter((round) => round.state !== 'finished');
  const boards = open.flatMap((round) => round.boards).filter((board) => !hasEnded(tournament, board));
  return [
    ...open.map(({ number }) => ({
      scope: { round: number },
      label: say('All of round {round}', { round: number }),
    })),
    ...boards.map((board) => ({
      scope: { board: board.id },
      label: say('{board} only', { board: boardTitle(board) }),
    })),
  ].filter(({ scope }) => !clocks.some((clock) => scopeKey(clock.scope) === scopeKey(scope)));
}

function lastYearIn(tournament: Tournament, scope: ClockScope | undefined): number | null {
  const placed = scope && 'board' in scope ? findBoard(tournament, scope.board) : undefined;
  if (placed) return lastYearFor(tournament, placed);
  const round = scope && 'round' in scope ? findRound(tournament, scope.round) : undefined;
  return round?.lastYear ?? tournament.rules.lastYear;
}

async function page(visit: DirectorVisit): Promise<Page> {
  const { tournament, services, query } = visit;
  const now = services.now();
  const clocks = await clocksOf(visit);
  const scopes = freeScopes(tournament, clocks);
  const lastYear = lastYearIn(tournament, scopes[0]?.scope);
  const preset = CLOCK_PRESETS.find(({ id }) => id === query.raw('preset'));
  const body = CLOCKS({
    tabs: roomTabs(tournament, 'clock'),
    clocks: clocks.toReversed().map((clock) => ({
      ...shownClock(tournament, clock, now),
      scope: scopeKey(clock.scope),
      reading: readClock(clock, now),
      notes: lastYearNotes(tournament, clocks, clock),
      plan: planFields(clock.plan),
      end: endFields(clock.end, tournament.timeZone),
    })),
    seasons: SEASONS.map((season) => ({
      value: season,
      label: season === 'spring' ? say('Spring') : say('Fall'),
    })),
    scopes: scopes.map(({ scope, label }) => ({ value: scopeKey(scope), label })),
    presets: CLOCK_PRESETS,
    isSettingUp: clocks.length === 0 || preset !== undefined,
    plan: planFields(preset?.plan ?? clocks.at(-1)?.plan ?? USUAL_PLAN),
    end: endFields(
      lastYear === null ? { type: 'none' } : { type: 'last-year', year: lastYear },
      tournament.timeZone,
    ),
    timeOfDay: moment(now, 'time', tournament.timeZone),
    rounds: tournament.rounds
      .filter((round) => round.state === 'released')
      .map(({ number, boards }) => ({
        number,
        called: boards.some((board) => board.timeCalled),
        uncalled: boards.some((board) => !board.timeCalled && !hasEnded(tournament, board)),
      })),
  });
  return roomPage('clock', body);
}
