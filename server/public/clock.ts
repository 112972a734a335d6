import { type Message, say } from '../../words/message.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import { calledRounds, runningClocks, type ShownClock } from '../presenters/clock.ts';
import { template } from '../rendering/template.ts';
import { clocksOf } from '../room/journals.ts';

export interface ClockData {
  readonly called: Message | null;
  readonly clocks: readonly ShownClock[];
}

const CLOCK = template<ClockData>('public/clock');

export const CLOCK_ROUTES: readonly Route[] = pageRoutes({
  path: '/t/:slug/clock',
  access: 'public',
  cached: 'briefly',
  page: async (visit) => ({
    title: say('The clock'),
    shows: ['clocks'],
    body: CLOCK({
      called: calledRounds(visit.tournament),
      clocks: runningClocks(visit.tournament, await clocksOf(visit), visit.services.now()),
    }),
  }),
});
