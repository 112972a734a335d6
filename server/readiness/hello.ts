// Where a phone lands when it scans the code on "Ready for the day?".

import { sameSecret } from '../../db/secrets.ts';
import { accept, type Checked } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { action, type Done } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { HttpError } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { isAtLaptop } from '../http/visitor.ts';
import { tellDirectors } from '../live/following.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import type { Greeting } from './trials.ts';

export interface HelloData {
  readonly isLaptop: boolean;
}

const HELLO = template<HelloData>('public/hello');

export const HELLO_ROUTES: readonly Route[] = pageRoutes({
  path: '/hello/:token',
  access: 'public',
  page,
  actions: { clock: action({ now: field.number, east: field.number }, tellTime) },
});

/** False for the laptop's own browser, which proves nothing about the network. */
function greet(visit: Visit, clock: Greeting['clock']): boolean {
  const { trials, address } = visit.services;
  if (!sameSecret(visit.param('token'), trials.token))
    throw new HttpError(
      404,
      say('This code is from before Topboard was last started. Scan the one that the laptop shows now.'),
    );
  if (isAtLaptop(visit.request)) return false;
  trials.greeting = { address: address.current(), clock };
  tellDirectors(visit.services);
  return true;
}

function page(visit: Visit): Page {
  const isLaptop = !greet(visit, null);
  return {
    title: isLaptop ? say('This is the laptop itself') : say('This phone has reached the laptop'),
    script: 'hello',
    body: HELLO({ isLaptop }),
  };
}

function tellTime(visit: Visit, { now, east }: { now: number; east: number }): Checked<Done> {
  greet(visit, { aheadMs: now - visit.services.now(), minutesEast: east });
  return accept({ summary: null, next: '/now' });
}
