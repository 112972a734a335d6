import type { Request, RequestHandler, Response } from 'express';
import { say } from '../../words/message.ts';
import type { Services } from '../services.ts';
import { admit } from './access.ts';
import { NO_BODY, readBody } from './body.ts';
import { Form } from './form.ts';
import { HttpError } from './http-error.ts';
import { isFromOurPage } from './origin.ts';
import { Prepared, pageKey } from './page-cache.ts';
import { languageOf } from './reader-language.ts';
import { type Reply, redirect, send } from './reply.ts';
import type { Route } from './route.ts';
import { Visit } from './visit.ts';

/** Every route passes through here, so none can be reached without its declared access. */
export function dispatch(services: Services, route: Route): RequestHandler {
  return async (request, response) => {
    const keep = route.cached && !request.url.includes('?') ? services.pages.reserve(pageKey(request)) : null;
    const reply = await answer(services, route, request, response);
    response.set('Cache-Control', route.access === 'public' ? 'no-cache' : 'private, no-cache');
    response.vary('Accept-Language').vary('Cookie');
    const prepared = prepare(reply, response);
    if (!prepared) return send(response, reply);
    keep?.(prepared);
    prepared.send(request, response);
  };
}

async function answer(
  services: Services,
  route: Route,
  request: Request,
  response: Response,
): Promise<Reply> {
  const isPost = route.method === 'post';
  if (isPost && !isFromOurPage(request, services.publicUrl)) {
    throw new HttpError(
      403,
      say('That form came from another site, so nothing was saved. Use Topboard’s own page.'),
    );
  }
  const caller = await admit(services, route.access, request);
  if (!caller) return toSignIn(services, request, response);
  response.locals.isDirector = caller.audience.role === 'director';
  const body = isPost
    ? await readBody(request, response, route.access === 'director', caller.csrfToken !== '')
    : { ...NO_BODY, form: (caller.csrfToken !== '' && services.heldForms.take(request)) || NO_BODY.form };
  const query = new Form(new URLSearchParams(request.url.split('?')[1]));
  const visit = new Visit({
    services,
    request,
    response,
    caller,
    language: languageOf(request),
    query,
    ...body,
  });
  await visit.load();
  return route.handle(visit);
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
  );
}
