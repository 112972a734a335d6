import type { Occasion } from '../tournament/messages/outgoing.ts';
import type { Database } from './database.ts';

/** What this installation sends for one tournament. It stays behind at a handover, and holds no secret. */
export interface Mailing {
  readonly usesMail: boolean;
  readonly usesDiscord: boolean;
  readonly occasions: readonly Occasion[];
}

const UNUSED: Mailing = {
  usesMail: false,
  usesDiscord: false,
  occasions: ['seat', 'seat-change', 'call', 'announcement'],
};

export async function readMailing(database: Database, slug: string): Promise<Mailing> {
  const row = await database
    .selectFrom('mailing')
    .select('entry')
    .where('tournament', '=', slug)
    .executeTakeFirst();
  return row ? JSON.parse(row.entry) : UNUSED;
}

export async function writeMailing(database: Database, slug: string, mailing: Mailing): Promise<void> {
  await database
    .replaceInto('mailing')
    .values({ tournament: slug, entry: JSON.stringify(mailing) })
    .execute();
}
