import type { Route } from '../http/route.ts';
import { screen } from '../http/screen.ts';
import { clocksOf } from '../journals.ts';
import { calledRounds, runningClocks } from '../presenters/clock.ts';

export const CLOCK_ROUTES: readonly Route[] = screen({
  path: '/t/:slug/clock',
  access: 'public',
  page: async (visit) => ({
    template: 'public/clock',
    title: 'The clock',
    data: {
      called: calledRounds(visit.tournament),
      clocks: runningClocks(visit.tournament, await clocksOf(visit), visit.services.now()),
    },
  }),
});
