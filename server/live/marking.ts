import { digest } from '../../db/secrets.ts';
import { directorPath, linkPath, publicPath } from '../http/paths.ts';
import type { LiveMark } from '../http/prepared.ts';
import type { Visit } from '../http/visit.ts';
import { interestOf, type PublicTopic } from './topics.ts';

// What a live page is told about itself.

/** The page's script keeps these running, so a later time is no change. */
const CLOCK_FACES = /(<div class="clock)[^"]*(" data-clock="[^"]*")[\s\S]*?<\/div>/g;

export function eventsPath({ caller, tournament }: Visit, shows: readonly PublicTopic[]): string {
  if (caller.link) return `${linkPath(caller.link)}/events`;
  if (caller.audience.role !== 'public') return directorPath(tournament, 'events');
  const query = String(new URLSearchParams(shows.map((topic): [string, string] => ['shows', topic])));
  return publicPath(tournament, 'events') + (query && `?${query}`);
}

/** The page with its mark, which is known only once the rest is rendered. */
export function marked(
  { services, caller, tournament, began }: Visit,
  shows: readonly PublicTopic[],
  html: string,
  pageToken: string,
): { html: string; live: LiveMark } {
  const stamp = services.broadcast.stamps.stamp(tournament.slug, interestOf(caller.audience, shows), began);
  const version = digest(html.replaceAll(pageToken, '').replace(CLOCK_FACES, '$1$2')).slice(0, 16);
  return { html: html.replace('<body', `<body data-live="${stamp} ${version}"`), live: { stamp, version } };
}
