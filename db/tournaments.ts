import { sql } from 'kysely';
import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import { afterUndo } from '../tournament/after-undo.ts';
import type { Change, Command, Outcome } from '../tournament/change.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { checkTournament } from '../tournament/validity.ts';
import type { Database } from './database.ts';
import type { Mapping } from './facts/mapping.ts';
import { tournamentFromFacts } from './facts/tournament-from-facts.ts';
import { TOURNAMENT_KEYS } from './facts/tournament-rows.ts';
import { tournamentFacts } from './facts/tournament-to-facts.ts';
import { Ledger, type Receipt, type Step } from './ledger.ts';
import type { Author } from './log.ts';

const MAPPING: Mapping<Tournament> = {
  keys: TOURNAMENT_KEYS,
  subjectColumn: 'tournament',
  toFacts: tournamentFacts,
  fromFacts: tournamentFromFacts,
  check: checkTournament,
};

export class Tournaments {
  readonly ledger: Ledger<Tournament>;
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
    this.ledger = new Ledger(database, MAPPING);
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

  create(author: Author, change: Change): Promise<Checked<Receipt>> {
    const { slug } = change.tournament;
    return this.ledger.write(slug, author, (current) => {
      if (!current) return asStep(accept(change));
      return refuse(
        'slug-taken',
        'slug',
        `There is already a tournament at “${slug}”. Replace it, or give this one another slug.`,
      );
    });
  }

  run(slug: string, author: Author, command: Command): Promise<Checked<Receipt>> {
    return this.ledger.write(slug, author, (current) => {
      if (current) return asStep(command(current));
      return refuse('gone', '', `There is no tournament at “${slug}”. Choose one from the first page.`);
    });
  }

  undo(slug: string, author: Author, revision: number): Promise<Checked<Receipt>> {
    return this.ledger.undo(slug, author, revision, afterUndo);
  }

  /** Takes its history too, so only a backup brings it back. */
  erase(slug: string): Promise<void> {
    return this.ledger.overhaul(() =>
      this.#database.transaction().execute(async (transaction) => {
        for (const table of Object.keys(TOURNAMENT_KEYS)) {
          await sql`delete from ${sql.table(table)} where tournament = ${slug}`.execute(transaction);
        }
        await transaction.deleteFrom('sign_in').where('assists', '=', slug).execute();
        await transaction.deleteFrom('change').where('subject', '=', slug).execute();
      }),
    );
  }
}

function asStep(outcome: Outcome): Checked<Step<Tournament>> {
  if (!outcome.ok) return outcome;
  const { command, summary, tournament } = outcome.value;
  return accept({ command, summary, value: tournament }, outcome.warnings);
}
