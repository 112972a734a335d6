import type { Database } from './database.ts';
import { newCode, parseCode } from './links.ts';
import { digest } from './secrets.ts';

export const PAIRING_CODE_MINUTES = 15;

/** Twelve letters are too many to guess in that time, at any rate of asking. */
const GROUPS = [1, 2, 3];

/** With a slug it lets a laptop take that tournament, and without one only add a new one. */
export async function issuePairingCode(
  database: Database,
  slug: string | null,
  now: number,
): Promise<string> {
  const code = GROUPS.map(() => newCode().slice(0, 4)).join('-');
  await database.deleteFrom('pairing_code').where('expires_at', '<=', now).execute();
  await database
    .insertInto('pairing_code')
    .values({
      code_hash: digest(parseCode(code)),
      tournament: slug,
      expires_at: now + PAIRING_CODE_MINUTES * 60_000,
    })
    .execute();
  return code;
}

export async function allowsPairing(
  database: Database,
  code: string,
  now: number,
): Promise<{ tournament: string | null } | undefined> {
  return database
    .selectFrom('pairing_code')
    .select('tournament')
    .where('code_hash', '=', digest(parseCode(code)))
    .where('expires_at', '>', now)
    .executeTakeFirst();
}

/** With it go any others for that tournament. */
export async function spendPairingCode(database: Database, code: string, slug: string): Promise<void> {
  await database
    .deleteFrom('pairing_code')
    .where((row) => row('code_hash', '=', digest(parseCode(code))).or('tournament', '=', slug))
    .execute();
}
