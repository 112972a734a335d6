import type { Request, RequestHandler, Response } from 'express';
import { say } from '../../words/message.ts';
import type { Services } from '../services.ts';
import { copyAsOf } from '../web-home/status.ts';
import { admit } from './access.ts';
import { NO_BODY, readBody } from './body.ts';
import { Form } from './form.ts';
import { found, HttpError } from './http-error.ts';
import { isFromOurPage } from './origin.ts';
import { pageKey } from './page-cache.ts';
import { Prepared } from './prepared.ts';
import { languageOf } from './reader-language.ts';
import { type Reply, redirect, send } from './reply.ts';
import type { Route } from './route.ts';
import { type Arrival, Visit } from './visit.ts';
import { visitorOf } from './visitor.ts';

/** Every route passes through here, so none can be reached without its declared access. */
export function dispatch(services: Services, route: Route): RequestHandler {
  return async (request, response) => {
    const arrival = await arrive(services, route, request, response);
    if ('type' in arrival) return send(response, arrival);
    const release = await turnFor(route, arrival);
    try {
      await answer(route, arrival);
    } finally {
      release?.();
    }
  };
}

async function arrive(
  services: Services,
  route: Route,
  request: Request,
  response: Response,
): Promise<Arrival | Reply> {
  const isPost = route.method === 'post';
  if (isPost && !isFromOurPage(request, services.publicUrl)) {
    throw new HttpError(
      403,
      say('That form came from another site, so nothing was saved. Use Topboard’s own page.'),
    );
  }
  response.set('Cache-Control', route.access === 'public' ? 'no-cache' : 'private, no-cache');
  response.vary('Accept-Language').vary('Cookie');
  const caller = await admit(services, route.access, request);
  if (!caller) return toSignIn(services, request, response);
  if (services.relaysFor !== null && caller.slug !== services.relaysFor) found(null, 'page');
  if (route.access !== 'public') response.set('X-Robots-Tag', 'noindex, nofollow');
  response.locals.isDirector = caller.audience.role === 'director';
  const body = isPost
    ? await readBody(request, response, route.access === 'director', caller.csrfToken !== '')
    : { ...NO_BODY, form: (caller.csrfToken !== '' && services.heldForms.take(request)) || NO_BODY.form };
  const query = new Form(new URLSearchParams(request.url.split('?')[1]));
  return { services, request, response, caller, language: languageOf(request), query, ...body };
}

async function turnFor(
  route: Route,
  { services: { turns }, request, caller, form }: Arrival,
): Promise<(() => void) | null> {
  if (route.isQuick) return null;
  if (route.access !== 'public' && !caller.link) return turns.forDesk(form.has('_action'));
  const isWriting = route.method === 'post' && !form.has('_preview');
  const turn = caller.link
    ? turns.forGuest(isWriting ? 'form' : 'own-page', caller.link.token)
    : turns.forGuest('public', visitorOf(request));
  if (!turn)
    throw new HttpError(503, say('Too many pages are being asked for at once. Try again in a moment.'));
  return turn;
}

async function answer(route: Route, arrival: Arrival): Promise<void> {
  const { services, request, response, query } = arrival;
  if (route.method === 'get' && response.closed) return;
  const isShared = route.cached && !services.notices.find(query.raw('notice'));
  // It may have been made for someone ahead in the queue.
  const ready = isShared ? services.pages.find(pageKey(request)) : undefined;
  if (ready) return ready.send(request, response);
  const keep = isShared ? services.pages.reserve(pageKey(request), route.cached === 'briefly') : null;
  if (keep) request.originalUrl = request.path;
  const visit = new Visit(keep ? { ...arrival, query: new Form() } : arrival);
  await visit.load();
  const asOf = copyAsOf(visit);
  if (asOf !== null) response.set('X-Copy-As-Of', new Date(asOf).toISOString());
  const reply = await route.handle(visit);
  const prepared = prepare(reply, response);
  if (!prepared) return send(response, reply);
  keep?.(prepared);
  prepared.send(request, response);
}

async function toSignIn({ heldForms }: Services, request: Request, response: Response): Promise<Reply> {
  const { form } = request.is('urlencoded')
    ? await readBody(request, response, false, false).catch(() => NO_BODY)
    : NO_BODY;
  const isHeld = form.has('_action') && !form.has('_preview');
  if (isHeld) heldForms.hold(request, response, form);
  return redirect(`/sign-in?next=${encodeURIComponent(request.path)}${isHeld ? '&held=yes' : ''}`);
}

function prepare(reply: Reply, response: Response): Prepared | null {
  if ((reply.type !== 'html' && reply.type !== 'json') || reply.status !== 200) return null;
  const [type, text] =
    reply.type === 'html' ? ['text/html', reply.html] : ['application/json', JSON.stringify(reply.value)];
  return new Prepared(
    { ...response.getHeaders(), 'content-type': `${type}; charset=utf-8` },
    Buffer.from(text),
    reply.type === 'html' ? reply.live : null,
  );
}
