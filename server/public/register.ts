import { accept, type Checked } from '../../diplomacy/problem.ts';
import { newestPlayer, registerSelf } from '../../tournament/room/self-registration.ts';
import { say } from '../../words/message.ts';
import type { Done } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { linkPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { PublicVisit } from '../http/visit.ts';

export const REGISTER_ROUTES: readonly Route[] = pageRoutes({
  path: '/t/:slug/register',
  access: 'public',
  page: ({ tournament }) => ({
    template: 'public/register',
    title: say('Register'),
    data: { isOpen: tournament.rules.selfRegistration },
  }),
  actions: { register },
});

async function register(visit: PublicVisit): Promise<Checked<Done>> {
  const { form, services, tournament } = visit;
  let holder = '';
  const registered = await visit.run((current) => {
    const outcome = registerSelf(current, {
      name: form.text('name'),
      email: form.text('email'),
      club: form.text('club'),
    });
    if (outcome.ok) holder = newestPlayer(outcome.value.tournament).id;
    return outcome;
  });
  if (!registered.ok) return registered;
  const link = await services.store.links.find({ tournament: tournament.slug, kind: 'player', holder });
  if (!link)
    return accept({ summary: say('Your registration is already in. Ask the director for your code') });
  return accept({
    summary: say('Your registration is in. This page is yours alone, so keep it'),
    next: linkPath(link),
  });
}
