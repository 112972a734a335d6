import type { BoardId } from '../tournament/board.ts';
import type { Lapse, Question } from '../tournament/votes/open-vote.ts';
import type { Database } from './database.ts';

/** The last question put on a board's phones. It says that there was a vote, and never how anyone voted. */
export interface StoredMotion {
  readonly question: Question;
  /** How many votes the board had held before it. */
  readonly votesBefore: number;
  /** Why it has no outcome. It is stored as `restart` from the outset, since a restart leaves no time to say so. */
  readonly fate: Lapse | 'cancelled' | 'restart';
}

/** Outside the history, since there is nothing in it to undo. */
export class Motions {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async read(tournament: string, board: BoardId): Promise<StoredMotion | null> {
    const row = await this.#database
      .selectFrom('motion')
      .select('entry')
      .where('tournament', '=', tournament)
      .where('board', '=', board)
      .executeTakeFirst();
    return row ? JSON.parse(row.entry) : null;
  }

  async of(tournament: string): Promise<StoredMotion[]> {
    const rows = await this.#database
      .selectFrom('motion')
      .select('entry')
      .where('tournament', '=', tournament)
      .execute();
    return rows.map((row) => JSON.parse(row.entry));
  }

  async replace(tournament: string, motions: readonly StoredMotion[]): Promise<void> {
    await this.#database.deleteFrom('motion').where('tournament', '=', tournament).execute();
    for (const motion of motions) await this.write(tournament, motion);
  }

  async write(tournament: string, motion: StoredMotion): Promise<void> {
    await this.#database
      .replaceInto('motion')
      .values({ tournament, board: motion.question.board, entry: JSON.stringify(motion) })
      .execute();
  }
}
