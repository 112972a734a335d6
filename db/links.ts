import { randomInt } from 'node:crypto';
import { sql } from 'kysely';
import type { Database } from './database.ts';
import type { Edit } from './facts/fact.ts';
import type { Schema } from './schema.ts';
import { digest, newToken } from './secrets.ts';

/** A private address. The token is in its QR code; the code is for typing. */
export type Link = Readonly<Schema['link']>;

/** Apart from its tournament, as it travels with a copy. */
export type HeldLink = Omit<Link, 'tournament'>;

export type LinkKind = Link['kind'];

const KINDS_BY_TABLE: Readonly<Record<string, readonly LinkKind[]>> = {
  player: ['player'],
  board: ['table', 'recorder'],
};

/** Nothing here can be mistaken for anything else on paper, and with no vowels it spells no words. */
const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
const CODE_LENGTH = 8;
const ROWS_PER_STATEMENT = 500;

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}

export function formatCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

export function parseCode(typed: string): string {
  return typed.toUpperCase().replace(/[^A-Z0-9]/g, '');
}

/**
 * Every player and board has its links from the moment it exists, so that printing never has to write.
 * They outlast its removal, unusable, because they are on paper and an undo must bring back the same ones.
 */
export async function issueLinks(
  database: Database,
  tournament: string,
  edits: readonly Edit[],
  isUndo: boolean,
): Promise<void> {
  const fresh = edits.flatMap(({ table, before, after }) =>
    (before ? [] : (KINDS_BY_TABLE[table] ?? [])).map((kind) => ({
      tournament,
      kind,
      holder: String(after?.id),
      ...newSecrets(),
    })),
  );
  while (fresh.length > 0) {
    const insert = database.insertInto('link').values(fresh.splice(0, ROWS_PER_STATEMENT));
    // A file may give a removed player's id to someone else.
    await (isUndo ? insert.orIgnore() : insert.orReplace()).execute();
  }
}

export function newSecrets(): Pick<Link, 'token' | 'code'> {
  return { token: newToken(), code: newCode() };
}

export async function isRevoked(database: Database, hash: string): Promise<boolean> {
  return (
    (await database.selectFrom('revoked').selectAll().where('token_hash', '=', hash).execute()).length > 0
  );
}

const HAS_HOLDER = sql<boolean>`case kind
  when 'player' then exists (select 1 from player where tournament = link.tournament and id = holder)
  else exists (select 1 from board where tournament = link.tournament and id = holder) end`;

export class Links {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  find(wanted: Partial<Link>): Promise<Link | undefined> {
    return this.#database
      .selectFrom('link')
      .selectAll()
      .where((row) => row.and(wanted))
      .where(HAS_HOLDER)
      .executeTakeFirst();
  }

  of(tournament: string): Promise<Link[]> {
    return this.#database
      .selectFrom('link')
      .selectAll()
      .where('tournament', '=', tournament)
      .where(HAS_HOLDER)
      .execute();
  }

  async held(tournament: string): Promise<HeldLink[]> {
    const links = await this.of(tournament);
    return links.map(({ kind, holder, token, code }) => ({ kind, holder, token, code }));
  }

  /** False if another tournament has one of them. One that was revoked here stays so. */
  async replace(tournament: string, links: readonly HeldLink[]): Promise<boolean> {
    const held = await this.held(tournament);
    if (JSON.stringify(held) === JSON.stringify(links)) return true;
    const revoked = await this.#database.selectFrom('revoked').select('token_hash').execute();
    const hashes = new Set(revoked.map((row) => row.token_hash));
    const successor = (link: HeldLink): Partial<HeldLink> =>
      held.find(({ kind, holder }) => kind === link.kind && holder === link.holder) ?? newSecrets();
    const rows = links.map((link) => ({
      ...link,
      ...(hashes.has(digest(link.token)) && successor(link)),
      tournament,
    }));
    await this.#database.deleteFrom('link').where('tournament', '=', tournament).execute();
    while (rows.length > 0)
      await this.#database.insertInto('link').orIgnore().values(rows.splice(0, ROWS_PER_STATEMENT)).execute();
    return (await this.of(tournament)).length === links.length;
  }

  /** The old token and code stop working at once. No undo or restore brings them back. */
  revoke({ tournament, kind, holder }: Pick<Link, 'tournament' | 'kind' | 'holder'>): Promise<void> {
    return this.#database.transaction().execute(async (transaction) => {
      const link = await new Links(transaction).find({ tournament, kind, holder });
      if (!link) return;
      await transaction
        .replaceInto('revoked')
        .values({ token_hash: digest(link.token) })
        .execute();
      await transaction.updateTable('link').set(newSecrets()).where('token', '=', link.token).execute();
    });
  }
}
