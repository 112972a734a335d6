import type { ErrorRequestHandler, Request } from 'express';
import { asStorageFault } from '../../db/storage-fault.ts';
import { alarmsOf } from '../laptop/alarms.ts';
import type { Message } from '../rendering/page.ts';
import { renderMessage } from '../rendering/page.ts';
import type { Services } from '../services.ts';
import { HttpError, json, send } from './reply.ts';

const TITLES: Readonly<Record<number, string>> = {
  401: 'Not allowed',
  403: 'Not allowed',
  404: 'Not found',
  500: 'Something went wrong',
};

const OFFERS: Readonly<Record<number, Message['offer']>> = {
  500: { href: '/director/log', label: 'Download the log' },
  503: { href: '/director/rescue', label: 'Download all that can be read' },
};

/** Answers a request that ended in an error, with a page or JSON that says why. */
export function explainFailure(services: Services): ErrorRequestHandler {
  return (error: unknown, request, response, _next) => {
    const { status, message } = asHttpError(services, error, request);
    if (response.headersSent) return void response.destroy();
    if (request.path.startsWith('/api/')) return send(response, json({ error: message }, status));
    const forDirector = response.locals.isDirector && {
      alarms: alarmsOf(services),
      offer: error instanceof HttpError ? undefined : OFFERS[status],
    };
    send(
      response,
      renderMessage({ status, message, title: TITLES[status] ?? 'That did not work', ...forDirector }),
    );
  };
}

function asHttpError({ faults }: Services, error: unknown, request: Request): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof URIError)
    return new HttpError(404, 'That address is garbled. Check it, or start again from the first page.');
  const fault = asStorageFault(error);
  if (fault) return new HttpError(503, fault.message);
  const reference = faults.record(error, {
    doing: `${request.method} ${request.route?.path ?? ''}`,
    sent: sentWith(request),
  });
  return new HttpError(
    500,
    `This is a fault in Topboard, and nothing stored was harmed. Go back and try again. If it happens again, the director can report it with the log and this reference: ${reference}.`,
  );
}

function sentWith({ url, body }: Request): string[] {
  const fields = [url.split('?')[1], body].flatMap((sent) => [...new URLSearchParams(sent ?? '').values()]);
  return fields.flatMap((text) => [text, ...text.split(/\r?\n/)]);
}
