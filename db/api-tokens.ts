import type { Database } from './database.ts';
import { digest, newToken } from './secrets.ts';

/** Tokens by which other programs post a tournament's results. Only hashes are stored. */
export class ApiTokens {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Returns the token, which cannot be shown again. It revokes any other of that name. */
  async issue(tournament: string, name: string): Promise<string> {
    await this.revoke(tournament, name);
    const token = newToken();
    await this.#database
      .replaceInto('api_token')
      .values({ tournament, name, token_hash: digest(token) })
      .execute();
    return token;
  }

  async nameOf(tournament: string, token: string): Promise<string | null> {
    const row = await this.#database
      .selectFrom('api_token')
      .select('name')
      .where((row) => row.and({ tournament, token_hash: digest(token) }))
      .executeTakeFirst();
    return row?.name ?? null;
  }

  async names(tournament: string): Promise<string[]> {
    const rows = await this.#database
      .selectFrom('api_token')
      .select('name')
      .where('tournament', '=', tournament)
      .orderBy('name')
      .execute();
    return rows.map((row) => row.name);
  }

  /** No restore brings it back. */
  revoke(tournament: string, name: string): Promise<void> {
    return this.#database.transaction().execute(async (transaction) => {
      const revoked = await transaction
        .deleteFrom('api_token')
        .where((row) => row.and({ tournament, name }))
        .returning('token_hash')
        .execute();
      if (revoked.length > 0) await transaction.replaceInto('revoked').values(revoked).execute();
    });
  }
}
