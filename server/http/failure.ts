import type { ErrorRequestHandler, Request } from 'express';
import { asStorageFault } from '../../db/storage-fault.ts';
import { refuse } from '../../diplomacy/problem.ts';
import { type Message, say } from '../../words/message.ts';
import { alarmsOf } from '../laptop/alarms.ts';
import { type Offer, renderFailure } from '../rendering/page.ts';
import type { Services } from '../services.ts';
import { HttpError } from './http-error.ts';
import { json, send } from './reply.ts';

const TITLES: Readonly<Record<number, Message>> = {
  401: say('Not allowed'),
  403: say('Not allowed'),
  404: say('Not found'),
  500: say('Something went wrong'),
};

const OFFERS: Readonly<Record<number, Offer>> = {
  500: { href: '/director/log', label: say('Download the log') },
  503: { href: '/director/rescue', label: say('Download what can still be read') },
};

/** Answers a request that ended in an error, with a page or JSON that says why. */
export function explainFailure(services: Services): ErrorRequestHandler {
  return (error: unknown, request, response, _next) => {
    const { status, message, reason } = asHttpError(services, error, request);
    if (response.headersSent) return void response.destroy();
    if (services.relaysFor !== null) return send(response, json(refuse('not-passed', '', reason)));
    if (request.path.startsWith('/api/')) return send(response, json({ error: message }, status));
    const forDirector = response.locals.isDirector && {
      alarms: alarmsOf(services),
      offer: error instanceof HttpError ? undefined : OFFERS[status],
    };
    send(
      response,
      renderFailure(request, {
        status,
        reason,
        title: TITLES[status] ?? say('That did not work'),
        ...forDirector,
      }),
    );
  };
}

function asHttpError({ faults }: Services, error: unknown, request: Request): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof URIError)
    return new HttpError(
      404,
      say('That address cannot be read. Check it, or start again from the first page.'),
    );
  const fault = asStorageFault(error);
  if (fault) return new HttpError(503, fault.reason);
  const reference = faults.record(error, {
    doing: `${request.method} ${request.route?.path ?? ''}`,
    sent: sentWith(request),
  });
  return new HttpError(
    500,
    say(
      'This is a fault in Topboard, and nothing that was saved is lost. Go back and try again. If it happens again, the director can report it with the log and this reference: {reference}.',
      { reference },
    ),
  );
}

function sentWith({ url, body }: Request): string[] {
  const fields = [url.split('?')[1], body].flatMap((sent) => [...new URLSearchParams(sent ?? '').values()]);
  return fields.flatMap((text) => [text, ...text.split(/\r?\n/)]);
}
