import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { say } from '../words/message.ts';
import type { Database } from './database.ts';
import type { Edit } from './facts/fact.ts';

/** Who is asking for a change. */
export interface Author {
  readonly actor: string;
  /** Identifies one sending of one form, so that a repeat of it does nothing. */
  readonly submission?: string;
}

export interface LogEntry {
  readonly revision: number;
  readonly at: number;
  readonly actor: string;
  readonly command: string;
  readonly summary: string;
  readonly undoes: number | null;
  readonly undoneBy: number | null;
  readonly reversible: number;
}

export interface LoggedEdits {
  readonly revision: number;
  readonly actor: string;
  readonly command: string;
  readonly summary: string;
  readonly undoes: number | null;
  readonly edits: readonly Edit[];
}

interface NewEntry extends Author {
  readonly subject: string;
  readonly command: string;
  readonly summary: string;
  readonly undoes?: number;
  readonly edits: readonly Edit[];
}

export async function appendToLog(database: Database, entry: NewEntry): Promise<number> {
  const { subject, actor, command, summary, submission = null, undoes = null } = entry;
  const { revision } = await database
    .insertInto('change')
    .values({
      subject,
      at: Date.now(),
      actor,
      command,
      summary,
      submission,
      undoes,
      edits: JSON.stringify(entry.edits),
    })
    .returning('revision')
    .executeTakeFirstOrThrow();
  return revision;
}

export async function findSubmission(
  database: Database,
  submission: string | undefined,
): Promise<{ revision: number; subject: string; command: string; summary: string } | undefined> {
  if (submission === undefined) return undefined;
  return database
    .selectFrom('change')
    .select(['revision', 'subject', 'command', 'summary'])
    .where('submission', '=', submission)
    .executeTakeFirst();
}

/** Matches a tournament's own subject and those of its journals. A slug holds no wildcard. */
export function isOfTournament(slug: string): RawBuilder<SqlBool> {
  return sql<SqlBool>`(subject = ${slug} or subject glob ${`${slug}/*`})`;
}

interface LogPage {
  readonly before: number;
  readonly limit: number;
  /** Recorded games take hundreds of changes each, so they have pages of their own. */
  readonly games: boolean;
}

/** Newest first. */
export function readLog(database: Database, slug: string, page: LogPage): Promise<LogEntry[]> {
  return database
    .selectFrom('change')
    .select(['revision', 'at', 'actor', 'command', 'summary', 'undoes'])
    .select(sql<number>`edits <> '[]'`.as('reversible'))
    .select((query) =>
      query
        .selectFrom(say('change as later'))
        .select('later.revision')
        .whereRef('later.undoes', '=', 'change.revision')
        .limit(1)
        .as('undoneBy'),
    )
    .where(isOfTournament(slug))
    .where(sql<number>`subject glob '*/games/*'`, '=', page.games ? 1 : 0)
    .where('revision', '<', page.before)
    .orderBy('revision', 'desc')
    .limit(page.limit)
    .execute();
}

export async function subjectOf(database: Database, revision: number): Promise<string | undefined> {
  return (
    await database.selectFrom('change').select('subject').where('revision', '=', revision).executeTakeFirst()
  )?.subject;
}

/** The change at `revision`, then those after it, oldest first. */
export async function readEditsFrom(
  database: Database,
  subject: string,
  revision: number,
  limit: number,
): Promise<LoggedEdits[]> {
  const rows = await database
    .selectFrom('change')
    .select(['revision', 'actor', 'command', 'summary', 'undoes', 'edits'])
    .where('subject', '=', subject)
    .where('revision', '>=', revision)
    .orderBy('revision')
    .limit(limit)
    .execute();
  return rows.map((row) => ({ ...row, edits: JSON.parse(row.edits) }));
}

export async function latestRevision(database: Database): Promise<number> {
  return (
    (
      await database
        .selectFrom('change')
        .select('revision')
        .orderBy('revision', 'desc')
        .limit(1)
        .executeTakeFirst()
    )?.revision ?? 0
  );
}

/** Nothing has ever been stored here, not even a tournament that was then deleted. */
export async function isUnused(database: Database): Promise<boolean> {
  return (
    (await sql`select 1 from sqlite_sequence where name = 'change' and seq > 0`.execute(database)).rows
      .length === 0
  );
}
