import { parseCode } from '../../db/links.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import type { Done } from '../http/actions.ts';
import { action } from '../http/actions.ts';
import { field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import { directorPath, linkPath } from '../http/paths.ts';
import type { Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { template } from '../rendering/template.ts';
import { openSignIn } from './sign-in.ts';

const CODE = template<object>('entrance/code');

export const CODE_ROUTES: readonly Route[] = pageRoutes({
  path: '/go',
  access: 'public',
  page: () => ({ title: say('Enter your code'), body: CODE({}) }),
  actions: { code: action({ code: field.raw }, enterCode) },
});

async function enterCode(visit: Visit, { code }: { code: string }): Promise<Checked<Done>> {
  const tried = await visit.services.guessLimit.guess(visit.request, 'code', () =>
    destinationOf(visit, parseCode(code)),
  );
  if ('problem' in tried) return tried;
  if (tried.found) return accept({ summary: null, next: tried.found });
  return refuse(
    'unknown-code',
    'code',
    say('That code is not in use. Check it, or ask the director for a new one.'),
  );
}

async function destinationOf(visit: Visit, code: string): Promise<string | null> {
  const { store, invitations, now } = visit.services;
  const link = await store.links.find({ code });
  if (link) return linkPath(link);
  const invitation = invitations.take(code, now());
  if (!invitation) return null;
  await openSignIn(visit, { name: invitation.name, assists: invitation.slug });
  return directorPath(invitation, 'rounds');
}
