import type { Response } from 'express';
import type { LiveMark } from './prepared.ts';

/** What a route answers, as a value. */
export type Reply =
  | { readonly type: 'html'; readonly status: number; readonly html: string; readonly live?: LiveMark | null }
  | { readonly type: 'json'; readonly status: number; readonly value: unknown }
  | { readonly type: 'redirect'; readonly to: string }
  | {
      readonly type: 'file';
      readonly name: string;
      readonly bytes: Uint8Array | string;
      readonly inline: boolean;
    }
  | { readonly type: 'stream'; readonly open: (response: Response) => void };

export function json(value: unknown, status = 200): Reply {
  return { type: 'json', status, value };
}

export function redirect(to: string): Reply {
  return { type: 'redirect', to };
}

export function download(name: string, bytes: Uint8Array | string): Reply {
  return { type: 'file', name, bytes, inline: false };
}

export function shownFile(name: string, bytes: Uint8Array | string): Reply {
  return { type: 'file', name, bytes, inline: true };
}

export function send(response: Response, reply: Reply): void {
  switch (reply.type) {
    case 'html':
      response.status(reply.status).type('html').send(reply.html);
      return;
    case 'json':
      response.status(reply.status).json(reply.value);
      return;
    case 'redirect':
      response.redirect(303, reply.to);
      return;
    case 'file':
      response.attachment(reply.name);
      if (reply.inline)
        response.set(
          'Content-Disposition',
          response.get('Content-Disposition')?.replace('attachment', 'inline'),
        );
      response.send(Buffer.from(reply.bytes));
      return;
    case 'stream':
      reply.open(response);
  }
}
