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
import { type Reply, redirect } from './reply.ts';
import type { Route, VisitFor } from './route.ts';
import type { Visit } from './visit.ts';

/** A page and its forms, which all post back to it. A refused form comes back as it was typed. */
interface PageWithForms<A extends Access> {
  readonly path: string;
  readonly access: A;
  readonly cached?: Route['cached'];
  readonly page: (visit: VisitFor<NoInfer<A>>) => Page | Promise<Page>;
  readonly actions?: Readonly<Record<string, Action<VisitFor<NoInfer<A>>>>>;
}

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
  page,
  actions,
}: PageWithForms<A>): Route[] {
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
    { method: 'post', path, access, handle: (visit: VisitFor<A>) => submit(visit, page, actions) },
  ];
}

async function submit<V extends Visit>(
  visit: V,
  page: (visit: V) => Page | Promise<Page>,
  actions: Readonly<Record<string, Action<V>>>,
): Promise<Reply> {
  if (!hasCsrfToken(visit.caller, visit.form)) return renderPage(visit, await page(visit), OTHER_SIGN_IN);
  if (visit.form.has('_preview')) return renderPage(visit, await page(visit));
  const outcome = await act(visit, actions);
  if (!outcome.ok) return renderPage(visit, await page(visit), outcome.problem);
  const { summary, revision, next = visit.request.path } = outcome.value;
  if (!summary) return redirect(next);
  const canUndo = revision && visit.hasTournament && visit.view.isDirector;
  const notice = {
    text: /[.?]$/.test(inEnglish(summary)) ? summary : asSentence(summary),
    warnings: outcome.warnings.map((warning) => warning.message),
    undo: canUndo
      ? { path: directorPath(visit.tournament, 'history'), revision, back: visit.request.path }
      : null,
  };
  return redirect(visit.services.notices.attach(next, notice));
}

async function act<V extends Visit>(
  visit: V,
  actions: Readonly<Record<string, Action<V>>>,
): Promise<Checked<Done>> {
  const name = visit.form.raw('_action');
  const action = Object.hasOwn(actions, name) ? actions[name] : undefined;
  if (!action) throw new HttpError(400, say('This page has no such form. Go back, reload it and try again.'));
  try {
    return await action(visit);
  } catch (error) {
    const fault = asStorageFault(error);
    if (!fault) throw error;
    return refuse('storage', '', fault.reason);
  }
}
