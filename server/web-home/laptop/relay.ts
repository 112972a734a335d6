// A form that the web home passes on goes through the same routes as one from the hall.

import { refuse } from '../../../diplomacy/problem.ts';
import { say } from '../../../words/message.ts';
import { createApp } from '../../app.ts';
import type { Route } from '../../http/route.ts';
import type { Services } from '../../services.ts';
import { innerPoster } from '../../static-site/inner-browser.ts';
import type { UplinkHost } from './uplink.ts';

const NOT_PASSED = refuse(
  'not-passed',
  '',
  say('This page has no such form. Go back, reload it and try again.'),
);

/** Each app has only the guests' forms, and admits only to its own tournament. */
export function relayTo(services: Services, routes: readonly Route[]): UplinkHost['relay'] {
  const guestForms = routes.filter(({ isPassedOn }) => isPassedOn);
  const posters = new Map<string, ReturnType<typeof innerPoster>>();
  return async (slug, { path, fields, language }) => {
    if (!/^(\/[\w-]+)+$/.test(path) || !/^[\w-]+$/.test(language)) return NOT_PASSED;
    const post = posters.get(slug) ?? innerPoster(createApp({ ...services, relaysFor: slug }, guestForms));
    posters.set(slug, post);
    return JSON.parse(await post(path, language, fields));
  };
}
