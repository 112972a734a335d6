import { sql } from 'kysely';
import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import { boardCalled } from '../tournament/board-name.ts';
import type { Change, Command, Outcome } from '../tournament/change.ts';
import { withRetiredIds } from '../tournament/ids.ts';
import { unlessLocked } from '../tournament/locking.ts';
import { forgetMissingBoards } from '../tournament/reports/report.ts';
import type { RoundState } from '../tournament/round.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { afterUndo, movesEnding, stageOf } from '../tournament/undo.ts';
import { checkTournament } from '../tournament/validity.ts';
import { say } from '../words/message.ts';
import { shredBallots } from './award-ballots.ts';
import type { Database } from './database.ts';
import type { Mapping } from './facts/mapping.ts';
import { tournamentFromFacts } from './facts/tournament-from-facts.ts';
import { TOURNAMENT_KEYS } from './facts/tournament-rows.ts';
import { tournamentFacts } from './facts/tournament-to-facts.ts';
import { journalSubject } from './journal.ts';
import { type Decide, Ledger, type Receipt, type Saved, type Step } from './ledger.ts';
import { issueLinks } from './links.ts';
import { type Author, isOfTournament } from './log.ts';
import { queueMessages } from './queueing.ts';
import type { Transaction, TransactionQueue } from './transaction-queue.ts';
import { undoing } from './undo.ts';

const MAPPING: Mapping<Tournament> = {
  keys: TOURNAMENT_KEYS,
  subjectColumn: 'tournament',
  toFacts: tournamentFacts,
  fromFacts: tournamentFromFacts,
  check: checkTournament,
  essence: (table, row) => (table === 'round' ? { ...row, state: stageOf(row.state as RoundState) } : row),
  afterUndo,
  reliesOn: ({ table, before, after }, restored, current) =>
    table === 'board' &&
    before?.ending !== after?.ending &&
    movesEnding(restored, current, String(after?.id)),
};

const BESIDE_THE_FACTS = [
  'link',
  'api_token',
  'motion',
  'pairing',
  'offered_copy',
  'pairing_code',
  'mailing',
  'mail_stop',
  'outbox',
];

export class Tournaments {
  readonly ledger: Ledger<Tournament>;
  readonly #database: Database;
  readonly #queue: TransactionQueue;

  constructor(database: Database, queue: TransactionQueue) {
    this.#database = database;
    this.#queue = queue;
    this.ledger = new Ledger(queue, MAPPING, followFacts);
  }

  /** The most recently changed first. */
  async slugs(): Promise<string[]> {
    const rows = await this.#database
      .selectFrom('tournament')
      .select('tournament')
      .orderBy(sql`(select max(revision) from change where subject = tournament)`, 'desc')
      .execute();
    return rows.map((row) => row.tournament);
  }

  read(slug: string): Promise<Tournament | null> {
    return this.ledger.read(slug);
  }

  async readAll(): Promise<Tournament[]> {
    const stored = await Promise.all((await this.slugs()).map((slug) => this.read(slug)));
    return stored.filter((tournament) => tournament !== null);
  }

  create(author: Author, change: Change): Promise<Checked<Receipt>> {
    return this.ledger.write(change.tournament.slug, author, creating(change));
  }

  run(slug: string, author: Author, command: Command): Promise<Checked<Receipt>> {
    return this.ledger.write(slug, author, running(command));
  }

  undo(slug: string, author: Author, revision: number): Promise<Checked<Receipt>> {
    return this.ledger.write(slug, author, async (current, transaction) => {
      if (!current) return GONE;
      const undone = await undoing(MAPPING, slug, revision)(current, transaction);
      return undone.ok ? unlessLocked(current, undone.value.value, undone) : undone;
    });
  }

  /** Takes its history too, so only a backup brings it back. */
  erase(slug: string): Promise<void> {
    return this.#queue.alterTables((database) =>
      database.transaction().execute(async (transaction) => {
        for (const table of [...Object.keys(TOURNAMENT_KEYS), ...BESIDE_THE_FACTS]) {
          await sql`delete from ${sql.table(table)} where tournament = ${slug}`.execute(transaction);
        }
        await shredBallots(transaction, { tournament: slug });
        await transaction.deleteFrom('sign_in').where('assists', '=', slug).execute();
        await transaction.deleteFrom('journal').where(isOfTournament(slug)).execute();
        await transaction.deleteFrom('change').where(isOfTournament(slug)).execute();
      }),
    );
  }
}

export const GONE = refuse(
  'gone',
  '',
  say('That tournament is no longer here. Choose one from the first page.'),
);

export function creating(change: Change): Decide<Tournament> {
  const taken = say('There is already a tournament at “{slug}”. Replace it, or give this one another slug.', {
    slug: change.tournament.slug,
  });
  return (current) => (current ? refuse('slug-taken', 'slug', taken) : asStep(accept(change)));
}

export function running(command: Command): Decide<Tournament> {
  return (current) => {
    if (!current) return GONE;
    const outcome = command(current);
    if (!outcome.ok) return outcome;
    const tournament = withRetiredIds(current, forgetMissingBoards(outcome.value.tournament));
    return unlessLocked(current, tournament, asStep({ ...outcome, value: { ...outcome.value, tournament } }));
  };
}

function asStep(outcome: Outcome): Checked<Step<Tournament>> {
  if (!outcome.ok) return outcome;
  const { command, summary, tournament } = outcome.value;
  return accept({ command, summary, value: tournament }, outcome.warnings);
}

async function followFacts({ database }: Transaction, saved: Saved<Tournament>): Promise<Checked<null>> {
  const { subject: slug, edits, undoes } = saved;
  for (const { table, before, after } of edits) {
    if (table === 'award' && before?.voting && !after?.voting)
      await shredBallots(database, { tournament: slug, award: String(before.id) });
    if (table === 'board' && before && !after && (await hasRecordedGame(database, slug, String(before.id)))) {
      return refuse(
        'game-recorded',
        '',
        say('Board {board} has a recorded game, which would be lost with it. Erase the record first.', {
          board: boardCalled(String(before.name)),
        }),
      );
    }
  }
  await issueLinks(database, slug, edits, undoes !== undefined);
  await queueMessages(database, saved);
  return accept(null);
}

async function hasRecordedGame(database: Database, slug: string, board: string): Promise<boolean> {
  const subject = journalSubject(slug, 'games', board);
  return (
    (await database.selectFrom('journal').select('id').where('subject', '=', subject).limit(1).execute())
      .length > 0
  );
}
