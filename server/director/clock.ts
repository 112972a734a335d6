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
import { CLOCK_PRESETS, USUAL_PLAN } from '../../tournament/clock/plan.ts';
import { readClock } from '../../tournament/clock/reading.ts';
import { findBoard, hasEnded, variantOf } from '../../tournament/lookup.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { say } from '../../words/message.ts';
import { endFields, formatTimeOfDay, planFields, readEnd, readPlan } from '../forms/clock.ts';
import { type Action, command, done } from '../http/actions.ts';
import type { Form } from '../http/form.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { shownClock } from '../presenters/clock.ts';
import type { Page } from '../rendering/page.ts';
import { clocksOf } from '../room/journals.ts';
import { roomPage } from './room.ts';

export const CLOCK_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/clock',
  access: 'director',
  page,
  actions: {
    create: editClocks(create),
    control: onClock(control),
    season: onClock((clock, form, now) =>
      goToSeason(clock, { year: form.number('year'), season: form.choice('season', SEASONS) }, now),
    ),
    plan: onClock((clock, form, now) => changePlan(clock, readPlan(form, clock.plan.firstYear), now)),
    end: onClock((clock, form, now) => changeEnd(clock, readEnd(form, now), now)),
    remove: editClocks((clocks, { form }) =>
      accept({ summary: say('Removed a clock'), value: clocks.filter((clock) => !isNamedIn(form, clock)) }),
    ),
    call: command((tournament, form) =>
      form.has('call')
        ? callTime(tournament, { round: form.number('call') })
        : uncallTime(tournament, { round: form.number('uncall') }),
    ),
  },
});

type Edited = Checked<{ summary: string; value: readonly Clock[] }>;

function isNamedIn(form: Form, { scope }: Clock): boolean {
  return scopeKey(scope) === form.raw('scope');
}

function editClocks(edit: (clocks: readonly Clock[], visit: DirectorVisit) => Edited): Action {
  return async (visit) =>
    done(
      await writeClocks(
        visit.services.store,
        visit.tournament.slug,
        visit.nextAuthor(),
        visit.services.now(),
        (clocks) => {
          const edited = edit(clocks ?? [], visit);
          return edited.ok
            ? accept({ command: `clock-${visit.form.raw('_action')}`, ...edited.value }, edited.warnings)
            : edited;
        },
      ),
    );
}

function onClock(operate: (clock: Clock, form: Form, now: number) => ClockOutcome): Action {
  return editClocks((clocks, { form, services, tournament }) => {
    const clock = clocks.find((other) => isNamedIn(form, other));
    if (!clock) return refuse('no-such-clock', '', say('That clock has been removed. Set up another.'));
    const operated = operate(clock, form, services.now());
    if (!operated.ok) return operated;
    const summary = `${shownClock(tournament, clock, 0).title}: ${operated.value.summary}`;
    return accept(
      { summary, value: clocks.map((other) => (other === clock ? operated.value.clock : other)) },
      operated.warnings,
    );
  });
}

function control(clock: Clock, form: Form, now: number): ClockOutcome {
  if (form.has('minutes')) return addTime(clock, { minutes: form.number('minutes') }, now);
  if (form.has('skip')) return skipPeriod(clock, { from: form.raw('skip') }, now);
  return form.has('pause') ? pauseClock(clock, now) : startClock(clock, now);
}

function create(clocks: readonly Clock[], { form, tournament, services }: DirectorVisit): Edited {
  const scope = freeScopes(tournament, clocks).find(
    (free) => scopeKey(free.scope) === form.raw('scope'),
  )?.scope;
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
    { scope, plan: readPlan(form, firstYear), end: readEnd(form, services.now()) },
    services.now(),
  );
  return created.ok
    ? accept({ summary: created.value.summary, value: [...clocks, created.value.clock] }, created.warnings)
    : created;
}

function freeScopes(
  tournament: Tournament,
  clocks: readonly Clock[],
): { scope: ClockScope; label: string }[] {
  const open = tournament.rounds.filter((round) => round.state !== 'finished');
  const boards = open.flatMap((round) => round.boards).filter((board) => !hasEnded(tournament, board));
  return [
    ...open.map(({ number }) => ({
      scope: { round: number },
      label: say('All of round {number}', { number }),
    })),
    ...boards.map((board) => ({
      scope: { board: board.id },
      label: say('{boardTitle} alone', { boardTitle: boardTitle(board) }),
    })),
  ].filter(({ scope }) => !clocks.some((clock) => scopeKey(clock.scope) === scopeKey(scope)));
}

async function page(visit: DirectorVisit): Promise<Page> {
  const { tournament, services, query } = visit;
  const now = services.now();
  const clocks = await clocksOf(visit);
  const { lastYear } = tournament.rules;
  const preset = CLOCK_PRESETS.find(({ id }) => id === query.raw('preset'));
  const data = {
    clocks: clocks.toReversed().map((clock) => ({
      ...shownClock(tournament, clock, now),
      scope: scopeKey(clock.scope),
      reading: readClock(clock, now),
      plan: planFields(clock.plan),
      end: endFields(clock.end),
    })),
    seasons: SEASONS.map((season) => ({
      value: season,
      label: season === 'spring' ? say('Spring') : say('Fall'),
    })),
    scopes: freeScopes(tournament, clocks).map(({ scope, label }) => ({ value: scopeKey(scope), label })),
    presets: CLOCK_PRESETS,
    isSettingUp: clocks.length === 0 || preset !== undefined,
    plan: planFields(preset?.plan ?? clocks.at(-1)?.plan ?? USUAL_PLAN),
    end: endFields(lastYear === null ? { type: 'none' } : { type: 'last-year', year: lastYear }),
    timeOfDay: formatTimeOfDay(now),
    rounds: tournament.rounds
      .filter((round) => round.state === 'released')
      .map(({ number, boards }) => ({
        number,
        called: boards.some((board) => board.timeCalled),
        uncalled: boards.some((board) => !board.timeCalled && !hasEnded(tournament, board)),
      })),
  };
  return roomPage(visit, 'clock', 'director/clock', data);
}
