import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { inEnglish } from '../words/languages.ts';
import type { Words } from '../words/message.ts';
import { formatStored, parseStored } from '../words/stored.ts';
import type { Database } from './database.ts';
import type { Edit } from './facts/fact.ts';
import type { Schema } from './schema.ts';

/** The command of a change that came whole from another installation, or from another version. */
export const COPYING = 'copy';

/** Who is asking for a change. */
export interface Author {
  readonly actor: Words;
  /** Identifies one sending of one form, so that a repeat of it does nothing. */
  readonly submission?: string;
}

export interface LogEntry {
  readonly revision: number;
  readonly at: number;
  readonly actor: Words;
  readonly command: string;
  readonly summary: Words;
  readonly undoes: number | null;
  readonly undoneBy: number | null;
  readonly reversible: number;
}

export interface LoggedEdits {
  readonly revision: number;
  readonly actor: Words;
  readonly command: string;
  readonly summary: Words;
  readonly undoes: number | null;
  readonly edits: readonly Edit[];
}

interface NewEntry extends Author {
  readonly subject: string;
  readonly command: string;
  readonly summary: Words;
  readonly undoes?: number;
  readonly edits: readonly Edit[];
}

/** Each is stored in English, which any SQLite tool shows, and beside that as a message, which pages translate. */
const WORDED = ['actor', 'actor_message', 'summary', 'summary_message'] as const;

type WordedRow = Pick<Schema['change'], (typeof WORDED)[number]>;

function withWords<Row extends WordedRow>({
  actor,
  actor_message,
  summary,
  summary_message,
  ...rest
}: Row): Omit<Row, keyof WordedRow> & { actor: Words; summary: Words } {
  return {
    ...rest,
    actor: parseStored(actor_message, actor),
    summary: parseStored(summary_message, summary),
  };
}

export async function appendToLog(database: Database, entry: NewEntry): Promise<number> {
  const { subject, actor, command, summary, submission = null, undoes = null } = entry;
  const { revision } = await database
    .insertInto('change')
    .values({
      subject,
      at: Date.now(),
      actor: inEnglish(actor),
      actor_message: formatStored(actor),
      command,
      summary: inEnglish(summary),
      summary_message: formatStored(summary),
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
): Promise<{ revision: number; subject: string; command: string; summary: Words } | undefined> {
  if (submission === undefined) return undefined;
  const row = await database
    .selectFrom('change')
    .select(['revision', 'subject', 'command', ...WORDED])
    .where('submission', '=', submission)
    .executeTakeFirst();
  if (!row) return undefined;
  const { actor, ...receipt } = withWords(row);
  return receipt;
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
export async function readLog(database: Database, slug: string, page: LogPage): Promise<LogEntry[]> {
  const rows = await database
    .selectFrom('change')
    .select(['revision', 'at', 'command', 'undoes', ...WORDED])
    .select(sql<number>`edits <> '[]'`.as('reversible'))
    .select((query) =>
      query
        .selectFrom('change as later')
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
  return rows.map(withWords);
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
    .select(['revision', 'command', 'undoes', 'edits', ...WORDED])
    .where('subject', '=', subject)
    .where('revision', '>=', revision)
    .orderBy('revision')
    .limit(limit)
    .execute();
  return rows.map((row) => ({ ...withWords(row), edits: JSON.parse(row.edits) }));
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

/** In a tournament that is this laptop's to run, and in which something has changed since then. */
export async function isAnyRoundInPlay(database: Database, since: number): Promise<boolean> {
  const { rows } = await sql`
    select 1 from tournament as event
    where not locked
      and not exists (select 1 from pairing where tournament = event.tournament and entry ->> 'side' <> 'laptop')
      and exists (select 1 from round where tournament = event.tournament and state = 'released')
      and (select at from change where subject = event.tournament order by revision desc limit 1) > ${since}
    limit 1`.execute(database);
  return rows.length > 0;
}

/** A home takes thousands of copies in a weekend, and its history need show only the last. */
export async function forgetEarlierCopies(database: Database, slug: string): Promise<void> {
  await sql`delete from change where command = ${COPYING} and ${isOfTournament(slug)}
    and revision < (select max(revision) from change as later where later.subject = change.subject)`.execute(
    database,
  );
}

/** The command that made the change at `revision`, or that it undoes or redoes. */
export async function originalCommand(database: Database, revision: number): Promise<string> {
  const change = await database
    .selectFrom('change')
    .select(['command', 'undoes'])
    .where('revision', '=', revision)
    .executeTakeFirstOrThrow();
  return change.undoes === null ? change.command : originalCommand(database, change.undoes);
}

export async function countChanges(
  database: Database,
  slug: string,
  commands: readonly string[],
  since: number,
): Promise<number> {
  const rows = await database
    .selectFrom('change')
    .select('revision')
    .where('subject', '=', slug)
    .where('command', 'in', commands)
    .where('at', '>', since)
    .execute();
  return rows.length;
}
