import { shownOn } from '../../tournament/room/calling.ts';
import { isReleased } from '../../tournament/round.ts';
import { findLanguage } from '../../words/languages.ts';
import { type Message, say } from '../../words/message.ts';
import { found } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { calledRounds, runningClocks, type ShownClock } from '../presenters/clock.ts';
import type { LayoutData, Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { clocksOf, screensOf } from '../room/journals.ts';
import type { Slide } from './slide.ts';
import { slidesOf } from './slides.ts';
import type { Strip } from './strip.ts';
import { stripOf } from './strip.ts';

export interface SlidesData {
  readonly slides: readonly (Slide & {
    readonly key: string;
    readonly page: number;
    readonly clock: ShownClock | null;
    readonly called: Message | null;
  })[];
  /** When this changes, the screen starts again at its first page, and is no longer paused. */
  readonly showing: string;
  readonly pages: number;
  readonly event: string;
  readonly strip: Strip | null;
  readonly severalClocks: boolean;
}

export type ProjectorData = LayoutData;

const PROJECTOR = template<ProjectorData>('projector/layout');
const SLIDES_PAGE = template<SlidesData>('projector/slides');

export const PROJECTOR_ROUTES: readonly Route[] = pageRoutes({
  path: '/t/:slug/screens/:name',
  access: 'public',
  cached: 'briefly',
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
  const language = findLanguage(shown.language) ?? findLanguage(tournament.language) ?? visit.language;
  const slides = (await slidesOf(visit, shown, language)).map((slide, index) => ({
    ...slide,
    page: index + 1,
    clock: slide.hides || called ? null : (clocks[0] ?? null),
    called: slide.hides === 'everything' ? null : called,
  }));
  const show = shownOn(tournament, shown);
  const body = SLIDES_PAGE({
    slides,
    showing: show === 'board-call' ? `${show} ${tournament.rounds.findLastIndex(isReleased)}` : show,
    pages: slides.length,
    event: tournament.name,
    strip: stripOf(tournament),
    severalClocks: clocks.length > 1,
  });
  return { title: say('Projector'), layout: PROJECTOR, shows: ['screens', 'clocks'], language, body };
}
