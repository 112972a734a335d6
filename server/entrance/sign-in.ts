import { readFile } from 'node:fs/promises';
import { findRecovery } from '../../db/recovery.ts';
import { restore } from '../../db/restore.ts';
import { SIGN_IN_LIFETIME_MS, type SignIn } from '../../db/sign-ins.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { type Message, say, sentences } from '../../words/message.ts';
import { NAME } from '../forms/name.ts';
import { signInToken } from '../http/access.ts';
import { action, type Done } from '../http/actions.ts';
import { signInCookie } from '../http/caller.ts';
import { field, type ValuesOf } from '../http/fields.ts';
import { HttpError } from '../http/http-error.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { describeRecovery } from '../presenters/recovery.ts';
import type { Page } from '../rendering/page.ts';
import { template } from '../rendering/template.ts';
import { howToReset } from './forgotten.ts';

const SHORTEST_PASSPHRASE = 8;

export interface SetupData {
  readonly recovery: Message | null;
  readonly shortest: number;
  readonly wasDamaged: boolean;
  readonly isReset: boolean;
}

export interface SignInData {
  /** A form is waiting to be sent again. */
  readonly held: boolean;
  readonly ready: boolean;
  readonly isLaunched: boolean;
  readonly howToReset: Message;
}

const SETUP = template<SetupData>('entrance/setup');
const SIGN_IN = template<SignInData>('entrance/sign-in');
const SIGN_OUT = template<object>('entrance/sign-out');

const SETUP_FORM = { passphrase: field.raw, again: field.raw, name: NAME, recover: field.ticked };
const SIGN_IN_FORM = { passphrase: field.raw, name: NAME };

export const SIGN_IN_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/setup/:token',
    access: 'public',
    page: setupPage,
    actions: { 'set-passphrase': action(SETUP_FORM, setPassphrase) },
  }),
  ...pageRoutes({
    path: '/sign-in',
    access: 'public',
    page: signInPage,
    actions: { 'sign-in': action(SIGN_IN_FORM, signIn) },
  }),
  ...pageRoutes({
    path: '/director/sign-out',
    access: 'assistant',
    page: () => ({ title: say('Sign out'), body: SIGN_OUT({}) }),
    actions: { 'sign-out': signOut },
  }),
];

function spentLink({ services }: Visit): HttpError {
  const reason = say('This link has been used, or a newer one has replaced it. Sign in with the passphrase.');
  return new HttpError(404, sentences(reason, howToReset(services)));
}

async function setupPage(visit: Visit): Promise<Page> {
  if (!(await visit.services.store.signIns.isSetupToken(visit.param('token')))) throw spentLink(visit);
  const recovery = await findRecovery(visit.services.store);
  const isReset = await visit.services.store.signIns.hasPassphrase();
  return {
    title: isReset ? say('A new passphrase') : say('Welcome to Topboard'),
    body: SETUP({
      recovery: recovery && describeRecovery(recovery),
      shortest: SHORTEST_PASSPHRASE,
      wasDamaged: visit.query.has('damaged'),
      isReset,
    }),
  };
}

async function setPassphrase(
  visit: Visit,
  { passphrase, again, name, recover }: ValuesOf<typeof SETUP_FORM>,
): Promise<Checked<Done>> {
  if (passphrase.trim().length < SHORTEST_PASSPHRASE) {
    return refuse(
      'too-short',
      'passphrase',
      say('That passphrase is too short. Use {shortest} characters or more. Three words are enough.', {
        shortest: SHORTEST_PASSPHRASE,
      }),
    );
  }
  if (passphrase !== again)
    return refuse('mismatch', 'again', say('The two passphrases are not the same. Type the same one twice.'));
  if (!(await visit.services.store.signIns.setPassphrase(visit.param('token'), passphrase)))
    throw spentLink(visit);
  await openSignIn(visit, { name, assists: null });
  const { store } = visit.services;
  const recovery = recover ? await findRecovery(store) : null;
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
    title: say('Sign in'),
    body: SIGN_IN({
      held: query.has('held'),
      ready: await services.store.signIns.hasPassphrase(),
      isLaunched: services.isLaunched,
      howToReset: howToReset(services),
    }),
  };
}

async function signIn(
  visit: Visit,
  { passphrase, name }: ValuesOf<typeof SIGN_IN_FORM>,
): Promise<Checked<Done>> {
  const { store, guessLimit } = visit.services;
  const tried = await guessLimit.guess(
    visit.request,
    'passphrase',
    async () => (await store.signIns.isPassphrase(passphrase)) || null,
  );
  if ('problem' in tried) return tried;
  if (!tried.found) {
    return refuse('wrong-passphrase', 'passphrase', say('That is not the passphrase. Try again.'));
  }
  await openSignIn(visit, { name, assists: null });
  const wanted = visit.query.raw('next');
  return accept({ summary: null, next: /^\/director(\/[\w%.~-]+)*$/.test(wanted) ? wanted : '/director' });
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
