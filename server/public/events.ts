import { say } from '../../words/message.ts';
import { HttpError } from '../http/http-error.ts';
import { json } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';

export const EVENT_ROUTES: readonly Route[] = [
  get('public', '/t/:slug/events', ({ services: { broadcast }, tournament: { slug } }) => {
    if (broadcast.isFull)
      throw new HttpError(
        503,
        say('Too many pages are open, so this one cannot update itself. Reload it to see changes.'),
      );
    return { type: 'stream', open: (response) => broadcast.open(slug, response) };
  }),
  // A phone's own clock may be minutes out, so every countdown goes by this one.
  get('public', '/now', ({ services }) => json(services.now())),
];
