import { heldElsewhere } from '../../db/pairings.ts';
import { asStorageFault } from '../../db/storage-fault.ts';
import { type Checked, problem, refuse } from '../../diplomacy/problem.ts';
import { inEnglish } from '../../words/languages.ts';
import { asSentence, say } from '../../words/message.ts';
import { type Page, renderPage } from '../rendering/page.ts';
import { hasCsrfToken } from './access.ts';
import type { Action, Done } from './actions.ts';
import type { Access } from './caller.ts';
import { HttpError } from './http-error.ts';
import { directorPath } from './paths.ts';
import { json, type Reply, redirect } from './reply.ts';
import type { Route, VisitFor } from './route.ts';
import type { Visit } from './visit.ts';

/** A page and its forms, which all post back to it. A refused form comes back as it was typed. */
interface PageWithForms<A extends Access> {
  readonly path: string;
  readonly access: A;
  readonly cached?: Route['cached'];
  /** What its forms do where another installation holds the tournament. A link's are passed on, and others refused. */
  readonly whenLent?: 'passed-on' | 'allowed';
  readonly page: (visit: VisitFor<NoInfer<A>>) => Page | Promise<Page>;
  readonly actions?: Readonly<Record<string, Action<VisitFor<NoInfer<A>>>>>;
}

const BY_LINK: readonly Access[] = ['player', 'table', 'recorder'];

const SIGNED_OUT = problem(
  'signed-out',
  '',
  say('You were signed out, so nothing was saved. What you typed is still here: send it again.'),
);
const OTHER_SIGN_IN = problem(
  'other-sign-in',
  '',
  say('That form was opened before you last signed in, so nothing was saved. Check it, and send it again.'),
);

export function pageRoutes<A extends Access>({
  path,
  access,
  cached,
  whenLent = BY_LINK.includes(access) ? 'passed-on' : undefined,
  page: plainPage,
  actions,
}: PageWithForms<A>): Route[] {
  const page = async (visit: VisitFor<A>): Promise<Page> => ({
    ...(await plainPage(visit)),
    isReadOnly: !whenLent && heldElsewhere(visit.pairing) !== null,
  });
  const show: Route = {
    method: 'get',
    path,
    access,
    cached,
    handle: async (visit: VisitFor<A>) =>
      renderPage(visit, await page(visit), visit.form.has('_action') ? SIGNED_OUT : null),
  };
  if (!actions) return [show];
  return [
    show,
    {
      method: 'post',
      path,
      access,
      isPassedOn: whenLent === 'passed-on',
      handle: (visit: VisitFor<A>) => submit(visit, page, () => act(visit, actions, whenLent)),
    },
  ];
}

async function submit<V extends Visit>(
  visit: V,
  page: (visit: V) => Page | Promise<Page>,
  act: () => Promise<Checked<Done>>,
): Promise<Reply> {
  if (visit.services.relaysFor !== null) return json(await act());
  if (!hasCsrfToken(visit.caller, visit.form)) return renderPage(visit, await page(visit), OTHER_SIGN_IN);
  if (visit.form.has('_preview')) return renderPage(visit, await page(visit));
  const outcome = await act();
  if (!outcome.ok) return renderPage(visit, await page(visit), outcome.problem);
  const { summary, revision, takeBack = null, next = visit.request.path } = outcome.value;
  if (!summary) return redirect(next);
  const canUndo = !takeBack && revision && visit.hasTournament && visit.view.isDirector;
  const notice = {
    text: /[.?]$/.test(inEnglish(summary)) ? summary : asSentence(summary),
    warnings: outcome.warnings.map((warning) => warning.message),
    takeBack,
    undo: canUndo
      ? { path: directorPath(visit.tournament, 'history'), revision, back: visit.request.path }
      : null,
  };
  return redirect(visit.services.notices.attach(next, notice));
}

async function act<V extends Visit>(
  visit: V,
  actions: Readonly<Record<string, Action<V>>>,
  whenLent: PageWithForms<Access>['whenLent'],
): Promise<Checked<Done>> {
  const name = visit.form.raw('_action');
  const action = Object.hasOwn(actions, name) ? actions[name] : undefined;
  if (!action) throw new HttpError(400, say('This page has no such form. Go back, reload it and try again.'));
  const elsewhere = whenLent === 'allowed' ? null : heldElsewhere(visit.pairing);
  if (elsewhere) {
    const isLent = visit.pairing?.side === 'home' && visit.pairing.holder === 'laptop';
    return isLent && whenLent === 'passed-on' ? passOn(visit) : refuse('held-elsewhere', '', elsewhere);
  }
  try {
    return await action(visit);
  } catch (error) {
    const fault = asStorageFault(error);
    if (!fault) throw error;
    return refuse('storage', '', fault.reason);
  }
}

async function passOn(visit: Visit): Promise<Checked<Done>> {
  const { services, tournament, request, form, language } = visit;
  const fields = form
    .entries()
    .flatMap(([name, values]) => values.map((value): [string, string] => [name, value]));
  const passed = { path: request.path, fields: String(new URLSearchParams(fields)), language: language.code };
  const outcome = await services.laptops.pass(tournament.slug, passed);
  await visit.load();
  return outcome;
}
