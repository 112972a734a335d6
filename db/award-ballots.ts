import type { Database } from './database.ts';

interface Poll {
  readonly tournament: string;
  readonly award: string;
}

/** Who has voted and how many votes each nominee has, in two tables with no row order, time or log between them. */
export class AwardBallots {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** False if this voter has voted already. */
  cast(poll: Poll, voter: string, nominee: string): Promise<boolean> {
    return this.#database.transaction().execute(async (transaction) => {
      const fresh = await transaction
        .insertInto('award_voter')
        .values({ ...poll, voter })
        .onConflict((conflict) => conflict.doNothing())
        .returning('voter')
        .execute();
      if (fresh.length === 0) return false;
      await transaction
        .insertInto('award_tally')
        .values({ ...poll, nominee, votes: 1 })
        .onConflict((conflict) =>
          conflict.doUpdateSet((row) => ({ votes: row('award_tally.votes', '+', 1) })),
        )
        .execute();
      return true;
    });
  }

  async voters(poll: Poll): Promise<Set<string>> {
    const rows = await this.#database
      .selectFrom('award_voter')
      .select('voter')
      .where((row) => row.and(poll))
      .execute();
    return new Set(rows.map((row) => row.voter));
  }

  async tally(poll: Poll): Promise<Map<string, number>> {
    const rows = await this.#database
      .selectFrom('award_tally')
      .select(['nominee', 'votes'])
      .where((row) => row.and(poll))
      .execute();
    return new Map(rows.map((row) => [row.nominee, row.votes]));
  }
}

/** With no poll named, every ballot there is. */
export async function shredBallots(database: Database, poll: Partial<Poll> = {}): Promise<void> {
  await database
    .deleteFrom('award_voter')
    .where((row) => row.and(poll))
    .execute();
  await database
    .deleteFrom('award_tally')
    .where((row) => row.and(poll))
    .execute();
}

export async function hasBallots(database: Database, tournament: string): Promise<boolean> {
  const rows = await database
    .selectFrom('award_voter')
    .select('voter')
    .where('tournament', '=', tournament)
    .limit(1)
    .execute();
  return rows.length > 0;
}

/** They go with the version in which they were cast. With none kept, they are shredded. */
export async function moveBallots(database: Database, from: string, to: string | null): Promise<void> {
  if (to === null) return shredBallots(database, { tournament: from });
  for (const table of ['award_voter', 'award_tally'] as const)
    await database.updateTable(table).set({ tournament: to }).where('tournament', '=', from).execute();
}
