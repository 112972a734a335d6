// Each audience listens at an address of its own, and so under its own access.
import { say } from '../../words/message.ts';
import { HttpError } from '../http/http-error.ts';
import { json, type Reply } from '../http/reply.ts';
import { get, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { visitorOf } from '../http/visitor.ts';
import type { Watcher } from './broadcast.ts';
import { interestOf, isPublicTopic } from './topics.ts';

const MOST_TOPICS_NAMED = 3;

const ADDRESSES = [
  ['public', '/t/:slug'],
  ['player', '/p/:token'],
  ['table', '/b/:token'],
  ['recorder', '/r/:token'],
  ['assistant', '/director/t/:slug'],
] as const;

export const LIVE_ROUTES: readonly Route[] = [
  ...ADDRESSES.map(([access, path]) => get(access, `${path}/events`, listen)),
  // A phone's own clock may be minutes out, so every countdown goes by this one.
  get('public', '/now', ({ services }) => json(services.now())),
].map((route) => ({ ...route, isQuick: true }));

function listen({ services: { broadcast }, tournament: { slug }, caller, request, query }: Visit): Reply {
  const isPublic = caller.audience.role === 'public';
  const watcher: Watcher = {
    slug,
    interest: interestOf(
      caller.audience,
      query.all('shows').filter(isPublicTopic).slice(0, MOST_TOPICS_NAMED),
    ),
    page: request.headers.referer?.slice(0, 300) ?? '',
    holder: isPublic ? `visitor ${visitorOf(request)}` : (caller.link?.token ?? caller.csrfToken),
    isPublic,
    isByLink: caller.link !== undefined,
  };
  if (query.has('once')) return json(broadcast.news(watcher));
  if (!broadcast.hasRoomFor(watcher))
    throw new HttpError(503, say('Too many pages are open, so this one will update itself more slowly.'));
  return { type: 'stream', open: (response) => broadcast.open(watcher, response) };
}
