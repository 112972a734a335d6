// How a laptop shows that its tournament descends from a copy: its log holds the change at which that copy was made.

import type { Database } from './database.ts';
import { isOfTournament } from './log.ts';
import { digest } from './secrets.ts';

/** A revision and that change's digest. A restored backup lacks it, and a copied data folder has another there. */
export type Mark = string;

/** Without the change's words, which an erasure may rewrite. */
async function markOf(database: Database, slug: string, revision: number): Promise<Mark> {
  const change = await database
    .selectFrom('change')
    .select(['revision', 'subject', 'at', 'command', 'submission'])
    .where('revision', '<=', revision)
    .where(isOfTournament(slug))
    .orderBy('revision', 'desc')
    .limit(1)
    .executeTakeFirst();
  return `${change?.revision ?? 0} ${digest(JSON.stringify(change ?? null))}`;
}

export function latestMark(database: Database, slug: string): Promise<Mark> {
  return markOf(database, slug, Number.MAX_SAFE_INTEGER);
}

export async function descendsFrom(database: Database, slug: string, mark: Mark | null): Promise<boolean> {
  return mark === null || mark === (await markOf(database, slug, Number.parseInt(mark, 10) || 0));
}
