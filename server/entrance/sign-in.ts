import { readFile } from 'node:fs/promises';
import { findRecovery } from '../../db/recovery.ts';
import { restore } from '../../db/restore.ts';
import { SIGN_IN_LIFETIME_MS, type SignIn } from '../../db/sign-ins.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { tidyText } from '../../tournament/validity/faults.ts';
import { say } from '../../words/message.ts';
import { signInToken } from '../http/access.ts';
import type { Done } from '../http/actions.ts';
import { signInCookie } from '../http/caller.ts';
import { HttpError } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { describeRecovery } from '../presenters/recovery.ts';
import type { Page } from '../rendering/page.ts';

const SHORTEST_PASSPHRASE = 8;
const LONGEST_NAME = 40;

export const SIGN_IN_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/setup/:token',
    access: 'public',
    page: setupPage,
    actions: { 'set-passphrase': setPassphrase },
  }),
  ...pageRoutes({ path: '/sign-in', access: 'public', page: signInPage, actions: { 'sign-in': signIn } }),
  ...pageRoutes({
    path: '/director/sign-out',
    access: 'assistant',
    page: () => ({ template: 'entrance/sign-out', title: say('Sign out'), data: {} }),
    actions: { 'sign-out': signOut },
  }),
];

function spentLink(): HttpError {
  return new HttpError(
    404,
    say(
      'This link has been used, or a newer one has replaced it. Sign in with the passphrase, or run “topboard reset-passphrase” for a new link.',
    ),
  );
}

async function setupPage(visit: Visit): Promise<Page> {
  if (!(await visit.services.store.signIns.isSetupToken(visit.param('token')))) throw spentLink();
  const recovery = await findRecovery(visit.services.store);
  return {
    template: 'entrance/setup',
    title: say('Welcome to Topboard'),
    data: { recovery: recovery && describeRecovery(recovery) },
  };
}

async function setPassphrase(visit: Visit): Promise<Checked<Done>> {
  const passphrase = visit.form.raw('passphrase');
  if (passphrase.trim().length < SHORTEST_PASSPHRASE) {
    return refuse(
      'too-short',
      'passphrase',
      say('That passphrase is too short. Use {shortestPassphrase} characters or more; three words will do.', {
        shortestPassphrase: SHORTEST_PASSPHRASE,
      }),
    );
  }
  if (passphrase !== visit.form.raw('again'))
    return refuse('mismatch', 'again', say('The two passphrases differ. Type the same one twice.'));
  if (!(await visit.services.store.signIns.setPassphrase(visit.param('token'), passphrase)))
    throw spentLink();
  await openSignIn(visit, { name: nameFrom(visit, say('Director')), assists: null });
  const { store } = visit.services;
  const recovery = visit.form.has('recover') ? await findRecovery(store) : null;
  const isRecovered = recovery && (await restore(store, await readFile(recovery.path))).ok;
  return accept({
    summary: isRecovered
      ? say('Your passphrase is set, and the backup is restored')
      : say('Your passphrase is set, and you are signed in'),
    next: '/director',
  });
}

async function signInPage({ services, query }: Visit): Promise<Page> {
  return {
    template: 'entrance/sign-in',
    title: say('Sign in'),
    data: { held: query.has('held'), ready: await services.store.signIns.hasPassphrase() },
  };
}

async function signIn(visit: Visit): Promise<Checked<Done>> {
  const { store, guessLimit } = visit.services;
  const tried = await guessLimit.guess(
    visit.request,
    'passphrase',
    async () => (await store.signIns.isPassphrase(visit.form.raw('passphrase'))) || null,
  );
  if ('problem' in tried) return tried;
  if (!tried.found) {
    return refuse(
      'wrong-passphrase',
      'passphrase',
      say(
        'That is not the passphrase. Try again, or set a new one with “topboard reset-passphrase” on the laptop.',
      ),
    );
  }
  await openSignIn(visit, { name: nameFrom(visit, say('Director')), assists: null });
  const wanted = visit.query.raw('next');
  return accept({ summary: '', next: /^\/director(\/[\w%.~-]+)*$/.test(wanted) ? wanted : '/director' });
}

export function nameFrom({ form }: Visit, otherwise: string): string {
  return [...tidyText(form.text('name'))].slice(0, LONGEST_NAME).join('') || otherwise;
}

export async function openSignIn({ services, request, response }: Visit, who: SignIn): Promise<void> {
  const token = await services.store.signIns.open(who, services.now());
  const secure = request.headers.origin?.startsWith('https:') ?? false;
  response.cookie(signInCookie(request), token, {
    httpOnly: true,
    sameSite: 'lax',
    secure,
    maxAge: SIGN_IN_LIFETIME_MS,
  });
}

async function signOut({ services, request, response }: Visit): Promise<Checked<Done>> {
  await services.store.signIns.close(signInToken(request));
  response.clearCookie(signInCookie(request));
  return accept({ summary: say('You are signed out'), next: '/' });
}
