import { editEventPage, eventPageVersion } from '../../tournament/setup/event-page.ts';
import type { Message } from '../../words/message.ts';
import { say } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { publicPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import { linkCaution } from '../messages/state.ts';
import { addressesOf } from '../presenters/addresses.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { organisingPage, organisingTabs } from './tabs.ts';

export interface EventPageData extends Tabs {
  readonly version: string;
  readonly about: string;
  readonly contact: string;
  readonly timeZone: string | null;
  readonly zones: readonly Choice[];
  readonly ownZone: Message;
  readonly address: string;
  readonly caution: Message | null;
}

const EVENT_PAGE = template<EventPageData>('sign-up/event-page');

export const EVENT_PAGE_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/about',
  access: 'director',
  page,
  actions: {
    save: command(
      { version: field.raw, about: field.raw, contact: field.text, timeZone: field.optional(field.text) },
      editEventPage,
    ),
  },
});

function page(visit: DirectorVisit): Page {
  const { tournament } = visit;
  const { about, contact, timeZone } = tournament;
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), 'Etc/UTC', ...(timeZone ? [timeZone] : [])]);
  const body = EVENT_PAGE({
    tabs: organisingTabs(tournament, 'about'),
    version: eventPageVersion(tournament),
    about,
    contact,
    timeZone,
    zones: [...zones].sort().map((zone) => ({ value: zone, label: zone })),
    ownZone: say('Not set: whichever computer runs it'),
    address: addressesOf(visit).address + publicPath(tournament, 'about'),
    caution: linkCaution(visit),
  });
  return organisingPage('about', body);
}
