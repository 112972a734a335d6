import { accept, type Checked } from '../../diplomacy/problem.ts';
import { newestPlayer, registerSelf } from '../../tournament/room/self-registration.ts';
import { say, sayAs } from '../../words/message.ts';
import { action, type Done } from '../http/actions.ts';
import { field, type ValuesOf } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { linkPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';
import { template } from '../rendering/template.ts';

export interface RegisterData {
  readonly isOpen: boolean;
}

const REGISTER = template<RegisterData>('public/register');

const ENTRY = { name: field.text, email: field.text, club: field.text };

export const REGISTER_ROUTES: readonly Route[] = pageRoutes({
  path: '/t/:slug/register',
  access: 'public',
  whenLent: 'passed-on',
  page: ({ tournament }) => ({
    title: sayAs('a player registers', 'Register'),
    body: REGISTER({ isOpen: tournament.rules.selfRegistration }),
  }),
  actions: { register: action(ENTRY, register) },
});

async function register(visit: PublicVisit, entry: ValuesOf<typeof ENTRY>): Promise<Checked<Done>> {
  const { services, tournament } = visit;
  let holder = '';
  const registered = await visit.run((current) => {
    const outcome = registerSelf(current, entry);
    if (outcome.ok) holder = newestPlayer(outcome.value.tournament).id;
    return outcome;
  });
  if (!registered.ok) return registered;
  const link = await services.store.links.find({ tournament: tournament.slug, kind: 'player', holder });
  if (!link)
    return accept({
      summary: say('Your registration has already been received. Ask the director for your code'),
    });
  return accept({
    summary: say('Your registration has been received. This page is private, so keep its address'),
    next: linkPath(link),
  });
}
