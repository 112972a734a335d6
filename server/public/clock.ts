import { say } from '../../words/message.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import { calledRounds, runningClocks } from '../presenters/clock.ts';
import { clocksOf } from '../room/journals.ts';

export const CLOCK_ROUTES: readonly Route[] = pageRoutes({
  path: '/t/:slug/clock',
  access: 'public',
  page: async (visit) => ({
    template: 'public/clock',
    title: say('The clock'),
    data: {
      called: calledRounds(visit.tournament),
      clocks: runningClocks(visit.tournament, await clocksOf(visit), visit.services.now()),
    },
  }),
});
