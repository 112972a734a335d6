import { found } from '../http/reply.ts';
import type { Route } from '../http/route.ts';
import { screen } from '../http/screen.ts';
import type { Visit } from '../http/visit.ts';
import { clocksOf, screensOf } from '../journals.ts';
import { runningClocks } from '../presenters/clock.ts';
import type { Page } from '../rendering/page.ts';
import { render } from '../rendering/templates.ts';
import { SLIDES } from './slides.ts';

export const PROJECTOR_ROUTES: readonly Route[] = screen({
  path: '/t/:slug/screens/:name',
  access: 'public',
  page,
});

async function page(visit: Visit): Promise<Page> {
  const { tournament, services } = visit;
  const shown = found(
    (await screensOf(visit)).find(({ name }) => name === visit.param('name')),
    'screen',
  );
  const [clock] = runningClocks(tournament, await clocksOf(visit), services.now());
  const slides = (await SLIDES[shown.show](visit, shown)).map(({ kind, heading, data }) => ({
    heading,
    content: render(`projector/${kind}`, data),
    // The time stays in a corner of every other slide.
    clock: kind !== 'clocks' && clock,
  }));
  return {
    template: 'projector/slides',
    layout: 'projector/layout',
    title: 'Projector',
    data: { slides, event: tournament.name },
  };
}
