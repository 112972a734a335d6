import { say } from '../../words/message.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { calledRounds, runningClocks } from '../presenters/clock.ts';
import type { Page } from '../rendering/page.ts';
import { render } from '../rendering/templates.ts';
import { clocksOf, screensOf } from '../room/journals.ts';
import { SLIDES } from './slides.ts';

/** The time stays in a corner of every other kind. */
const CLOCKLESS_SLIDES = ['clocks', 'ceremony', 'top-board'];

export const PROJECTOR_ROUTES: readonly Route[] = pageRoutes({
  path: '/t/:slug/screens/:name',
  access: 'public',
  page,
});

async function page(visit: PublicVisit): Promise<Page> {
  const { tournament, services } = visit;
  const shown = found(
    (await screensOf(visit)).find(({ name }) => name === visit.param('name')),
    'screen',
  );
  const roomClocks = (await clocksOf(visit)).filter(({ scope }) => 'round' in scope);
  const clocks = runningClocks(tournament, roomClocks, services.now());
  const called = calledRounds(tournament);
  const slides = (await SLIDES[shown.show](visit, shown)).map(({ kind, heading, data }) => ({
    heading,
    content: render(`projector/${kind}`, data),
    clock: !CLOCKLESS_SLIDES.includes(kind) && !called && clocks[0],
    called: kind !== 'ceremony' && called,
  }));
  return {
    template: 'projector/slides',
    layout: 'projector/layout',
    title: say('Projector'),
    data: { slides, show: shown.show, event: tournament.name, severalClocks: clocks.length > 1 },
  };
}
