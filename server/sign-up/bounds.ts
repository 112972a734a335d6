// How fast people with no account may write to a tournament, and make it send mail.

import { countChanges } from '../../db/log.ts';
import { Outbox } from '../../db/outbox.ts';
import type { Refusal } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { say } from '../../words/message.ts';
import type { Visit } from '../http/visit.ts';

const HOUR_MS = 60 * 60_000;
const CHANGES_PER_HOUR = 300;
const LINKS_PER_DAY = 3;

/** It counts for the whole tournament, since behind a web home or a hotel's router everyone has one address. */
export async function tooBusy(
  { services, tournament }: Visit,
  commands: readonly string[],
): Promise<Refusal | null> {
  const count = await countChanges(
    services.store.database,
    tournament.slug,
    commands,
    services.now() - HOUR_MS,
  );
  return count < CHANGES_PER_HOUR
    ? null
    : refuse(
        'too-many-guesses',
        '',
        say('This form has been sent very often in the last hour, so nothing was saved. Try again later.'),
      );
}

/** It says nothing of whether it sent any, so that nobody learns who has signed up. */
export async function mailLinksAgain(
  { services: { store, now }, tournament: { slug } }: Visit,
  players: readonly PlayerId[],
): Promise<void> {
  await store.queue.transact(async ({ database }) => {
    const outbox = new Outbox(database);
    for (const player of players) {
      const letter = { kind: 'link', player } as const;
      const earlier = await outbox.alike(slug, letter);
      const today = earlier.filter(({ at }) => at > now() - 24 * HOUR_MS);
      const isHopeless = today.some(({ state }) => state === 'failed');
      if (today.length < LINKS_PER_DAY && !isHopeless && !earlier.some(({ state }) => state === 'waiting'))
        await outbox.add(slug, [letter]);
    }
    return accept(null);
  });
}
