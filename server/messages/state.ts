// Whether messages can go out, and whether they do.

import { readMailing } from '../../db/mailings.ts';
import type { Store } from '../../db/store.ts';
import type { Message } from '../../words/message.ts';
import { say } from '../../words/message.ts';
import { directorPath } from '../http/paths.ts';
import type { Visit } from '../http/visit.ts';
import { addressesOf, homeOnPaper } from '../presenters/addresses.ts';

export const NO_ACCOUNT = say('There is no mail account. Set one up under Mail and Discord.');

export async function sendsMail({ database, credentials }: Store, slug: string): Promise<boolean> {
  return (await readMailing(database, slug)).usesMail && (await credentials.read()).account !== null;
}

/** Null if the links in mail work from anywhere. */
export function linkCaution(visit: Visit): Message | null {
  if (homeOnPaper(visit.pairing) !== null || visit.services.publicUrl !== null) return null;
  return say(
    'Links lead to {address}, which works only on this laptop’s own network. For links that work at home, use <a>a web home</a>.',
    {
      address: addressesOf(visit).address,
      a: directorPath(visit.tournament, 'web-home'),
    },
  );
}

export function troublesOf({ services, tournament }: Visit): Message[] {
  return (['mail', 'discord'] as const).flatMap(
    (channel) => services.lanes.of({ slug: tournament.slug, channel }).trouble ?? [],
  );
}

/** For Today. */
export async function outboxWarnings(visit: Visit): Promise<Message[]> {
  const { services, tournament } = visit;
  const count = await services.store.outbox.countStuck(tournament.slug, troublesOf(visit).length > 0);
  const a = directorPath(tournament, 'outbox');
  return count > 0
    ? [
        say('{count, plural, one {# message has} other {# messages have}} not gone out. <a>See why</a>.', {
          count,
          a,
        }),
      ]
    : [];
}
