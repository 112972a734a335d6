// Who has stopped an event's mail. It is apart from the tournament, so that no undo or restore takes it back,
// and so that a web home can note it while the laptop is away. Between two installations the later word stands.

import type { MailStop } from '../tournament/archive.ts';
import type { Tournament } from '../tournament/tournament.ts';
import type { Database } from './database.ts';
import { flag } from './facts/tournament-rows.ts';
import { digest } from './secrets.ts';

function keyOf(email: string): string {
  return digest(email.toLowerCase());
}

export function readMailStops(database: Database, slug: string): Promise<MailStop[]> {
  return database
    .selectFrom('mail_stop')
    .select(['address', 'stopped', 'at'])
    .where('tournament', '=', slug)
    .orderBy('address')
    .execute()
    .then((rows) => rows.map(({ address, stopped, at }) => ({ address, stopped: stopped === 1, at })));
}

export function hasStopped(stops: readonly MailStop[], email: string): boolean {
  const key = keyOf(email);
  return stops.some(({ address, stopped }) => stopped && address === key);
}

export async function mergeMailStops(
  database: Database,
  slug: string,
  stops: readonly MailStop[],
): Promise<void> {
  const known = new Map((await readMailStops(database, slug)).map((stop) => [stop.address, stop]));
  for (const { address, stopped, at } of stops) {
    const own = known.get(address);
    if (own && (own.at > at || (own.at === at && (own.stopped || !stopped)))) continue;
    await database
      .replaceInto('mail_stop')
      .values({ tournament: slug, address, stopped: flag(stopped), at })
      .execute();
  }
}

export async function setMailStop(
  database: Database,
  slug: string,
  email: string,
  stopped: boolean,
): Promise<void> {
  const address = keyOf(email);
  const earlier = (await readMailStops(database, slug)).find((stop) => stop.address === address);
  // The other installation's clock may have been ahead.
  await mergeMailStops(database, slug, [
    { address, stopped, at: Math.max(Date.now(), (earlier?.at ?? 0) + 1) },
  ]);
}

/** A digest can still confirm a guess, so it goes when its address is erased. */
export async function forgetUnusedStops(database: Database, { slug, players }: Tournament): Promise<void> {
  const used = new Set(players.map(({ email }) => keyOf(email)));
  for (const { address } of await readMailStops(database, slug))
    if (!used.has(address))
      await database
        .deleteFrom('mail_stop')
        .where('tournament', '=', slug)
        .where('address', '=', address)
        .execute();
}
