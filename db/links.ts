import { randomInt } from 'node:crypto';
import type { Database } from './database.ts';
import type { Edit } from './facts/fact.ts';
import { newToken } from './secrets.ts';

export type LinkKind = 'player' | 'table' | 'recorder';

/** A private address. The token is in its QR code; the code is for typing. */
export interface Link {
  readonly tournament: string;
  readonly kind: LinkKind;
  /** The id of the player or the board. */
  readonly holder: string;
  readonly token: string;
  readonly code: string;
}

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

/** Every player and board has its links from the moment it exists, so that printing never has to write. */
export async function keepLinksInStep(
  database: Database,
  tournament: string,
  edits: readonly Edit[],
): Promise<void> {
  const fresh: Link[] = [];
  for (const { table, before, after } of edits) {
    for (const kind of KINDS_BY_TABLE[table] ?? []) {
      const holder = String((after ?? before)?.id);
      if (!before) fresh.push({ tournament, kind, holder, token: newToken(), code: newCode() });
      if (!after)
        await database
          .deleteFrom('link')
          .where((row) => row.and({ tournament, kind, holder }))
          .execute();
    }
  }
  while (fresh.length > 0)
    await database.insertInto('link').values(fresh.splice(0, ROWS_PER_STATEMENT)).execute();
}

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
      .executeTakeFirst();
  }

  of(tournament: string): Promise<Link[]> {
    return this.#database.selectFrom('link').selectAll().where('tournament', '=', tournament).execute();
  }

  /** The old token and code stop working at once. This is not logged, and so is never undone. */
  async revoke({ tournament, kind, holder }: Pick<Link, 'tournament' | 'kind' | 'holder'>): Promise<void> {
    await this.#database
      .updateTable('link')
      .set({ token: newToken(), code: newCode() })
      .where((row) => row.and({ tournament, kind, holder }))
      .execute();
  }
}
