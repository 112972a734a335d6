import { sql } from 'kysely';
import type { Checked } from '../diplomacy/problem.ts';
import type { Database } from './database.ts';
import type { Mapping } from './facts/mapping.ts';
import { Ledger } from './ledger.ts';
import type { TransactionQueue } from './transaction-queue.ts';

/**
 * A list that belongs to a tournament but has its own revisions, such as a recorded game or the clocks.
 * It is not loaded with the tournament, and a change to it leaves the standings cached.
 */
export type Journal<Entry> = Ledger<readonly Entry[]>;

/** With `idOf`, each entry stands alone. Without it they are a sequence, in which each builds on the last. */
export function openJournal<Entry>(
  queue: TransactionQueue,
  check: (entries: readonly unknown[]) => Checked<readonly Entry[]>,
  idOf: (entry: Entry, position: number) => string = (_, position) => String(position),
): Journal<Entry> {
  const mapping: Mapping<readonly Entry[]> = {
    keys: { journal: ['id'] },
    subjectColumn: 'subject',
    toFacts: (entries, other) =>
      entries.flatMap((entry, position) =>
        entry === other?.[position]
          ? []
          : [
              {
                table: 'journal',
                row: { id: idOf(entry, position), position, entry: JSON.stringify(entry) },
              },
            ],
      ),
    fromFacts(_, facts) {
      const rows = facts.map(({ row }) => row).sort((a, b) => Number(a.position) - Number(b.position));
      const entries = check(rows.map(({ entry }) => JSON.parse(String(entry))));
      // An undo must not take an entry of a sequence out from under later ones.
      const isWhole =
        entries.ok && entries.value.every((entry, position) => idOf(entry, position) === rows[position]?.id);
      return isWhole ? entries.value : null;
    },
    check,
    inPlaceOfDamage: [],
  };
  return new Ledger(queue, mapping);
}

const JOURNAL_KINDS = ['clocks', 'screens', 'logo', 'games'] as const;
export type JournalKind = (typeof JOURNAL_KINDS)[number];

/** A slug has no slash, so these never meet a tournament's own subject. */
export function journalSubject(slug: string, kind: JournalKind, board?: string): string {
  return [slug, kind, ...(board === undefined ? [] : [board])].join('/');
}

export function parseSubject(subject: string): { slug: string; kind: JournalKind | null; board: string } {
  const [slug = '', kind, ...board] = subject.split('/');
  return { slug, kind: JOURNAL_KINDS.find((known) => known === kind) ?? null, board: board.join('/') };
}

export async function clockedTournaments(database: Database): Promise<string[]> {
  const rows = await database
    .selectFrom('tournament')
    .select('tournament')
    .where(sql<boolean>`exists (select 1 from journal where subject = tournament || '/clocks')`)
    .execute();
  return rows.map((row) => row.tournament);
}

export async function journalSubjects(database: Database): Promise<string[]> {
  const rows = await database.selectFrom('journal').select('subject').distinct().execute();
  return rows.map((row) => row.subject);
}
