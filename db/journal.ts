import { sql } from 'kysely';
import { accept, type Checked } from '../diplomacy/problem.ts';
import type { Database } from './database.ts';
import type { Mapping } from './facts/mapping.ts';
import { Ledger } from './ledger.ts';
import type { Turns } from './turns.ts';

/**
 * A list that belongs to a tournament but has its own revisions, such as a recorded game or the clocks.
 * It is not loaded with the tournament, and a change to it leaves the standings cached.
 */
export type Journal<Entry> = Ledger<readonly Entry[]>;

export function openJournal<Entry>(
  turns: Turns,
  check: (entries: readonly Entry[]) => Checked<readonly Entry[]> = accept,
): Journal<Entry> {
  const mapping: Mapping<readonly Entry[]> = {
    keys: { journal: ['place'] },
    subjectColumn: 'subject',
    toFacts: (entries, other) =>
      entries.flatMap((entry, place) =>
        entry === other?.[place] ? [] : [{ table: 'journal', row: { place, entry: JSON.stringify(entry) } }],
      ),
    fromFacts(_, facts) {
      const rows = facts.map(({ row }) => row).sort((a, b) => Number(a.place) - Number(b.place));
      // An undo must not take an entry out from under later ones.
      return rows.every(({ place }, index) => place === index)
        ? rows.map(({ entry }) => JSON.parse(String(entry)))
        : null;
    },
    check,
  };
  return new Ledger(turns, mapping);
}

export type JournalKind = 'clocks' | 'screens' | 'logo' | 'games';

/** A slug has no slash, so these never meet a tournament's own subject. */
export function journalSubject(slug: string, kind: JournalKind, board?: string): string {
  return [slug, kind, ...(board === undefined ? [] : [board])].join('/');
}

export function parseSubject(subject: string): { slug: string; kind: string | null; board: string } {
  const [slug = '', kind = null, ...board] = subject.split('/');
  return { slug, kind, board: board.join('/') };
}

export async function clockedTournaments(database: Database): Promise<string[]> {
  const rows = await database
    .selectFrom('tournament')
    .select('tournament')
    .where(sql<boolean>`exists (select 1 from journal where subject = tournament || '/clocks')`)
    .execute();
  return rows.map((row) => row.tournament);
}
