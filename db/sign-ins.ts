import { randomBytes, scrypt } from 'node:crypto';
import type { Database } from './database.ts';
import { digest, newToken, sameSecret } from './secrets.ts';
import type { Settings } from './settings.ts';
import { asStorageFault } from './storage-fault.ts';

/** A long weekend. */
export const SIGN_IN_LIFETIME_MS = 4 * 24 * 60 * 60 * 1000;

const SCRYPT_COST = 2 ** 16;

export interface SignIn {
  /** As typed. It may be empty. */
  readonly name: string;
  /** The tournament that an assistant helps with; null for the director. */
  readonly assists: string | null;
}

/** The director's passphrase and who is signed in. Only hashes are stored. */
export class SignIns {
  readonly #database: Database;
  readonly #settings: Settings;
  /** By token. When the disk fails, the director must still get in to rescue what is left. */
  readonly #directors = new Map<string, SignIn & { expiresAt: number; isStored: boolean }>();

  constructor(database: Database, settings: Settings) {
    this.#database = database;
    this.#settings = settings;
  }

  async hasPassphrase(): Promise<boolean> {
    return (await this.#settings.get('passphrase')) !== null;
  }

  /** Makes the one-time token by which a passphrase is set, voiding any earlier one. */
  async offerSetup(): Promise<string> {
    const token = newToken();
    await this.#settings.set('setup-token', digest(token));
    return token;
  }

  async isSetupToken(token: string): Promise<boolean> {
    const stored = await this.#settings.get('setup-token');
    return stored !== null && sameSecret(digest(token), stored);
  }

  /** Spends the setup token and signs everyone out. False if the token is not the one on offer. */
  async setPassphrase(token: string, passphrase: string): Promise<boolean> {
    if (!(await this.isSetupToken(token))) return false;
    const salt = randomBytes(16).toString('base64url');
    const hash = await stretch(passphrase, salt, SCRYPT_COST);
    if (!(await this.#settings.take('setup-token'))) return false;
    await this.#closeAll();
    await this.#settings.set('passphrase', ['scrypt', SCRYPT_COST, salt, hash].join(':'));
    return true;
  }

  async forgetPassphrase(): Promise<void> {
    await this.#settings.take('passphrase');
    await this.#closeAll();
  }

  async isPassphrase(passphrase: string): Promise<boolean> {
    const [, cost, salt, hash] = (await this.#settings.get('passphrase'))?.split(':') ?? [];
    if (!salt || !hash) return false;
    return sameSecret(await stretch(passphrase, salt, Number(cost)), hash);
  }

  /** Returns the token for the browser to keep. */
  async open({ name, assists }: SignIn, now: number): Promise<string> {
    const token = newToken();
    const expiresAt = now + SIGN_IN_LIFETIME_MS;
    try {
      await this.#database.deleteFrom('sign_in').where('expires_at', '<=', now).execute();
      await this.#database
        .insertInto('sign_in')
        .values({ token_hash: digest(token), name, assists, expires_at: expiresAt })
        .execute();
    } catch (error) {
      if (assists !== null || !asStorageFault(error)) throw error;
      this.#directors.set(token, { name, assists, expiresAt, isStored: false });
    }
    return token;
  }

  async find(token: string, now: number): Promise<SignIn | undefined> {
    const remembered = this.#directors.get(token);
    const known = remembered && remembered.expiresAt > now ? remembered : undefined;
    if (known && !known.isStored) return known;
    try {
      const stored = await this.#database
        .selectFrom('sign_in')
        .select(['name', 'assists', 'expires_at as expiresAt'])
        .where('token_hash', '=', digest(token))
        .where('expires_at', '>', now)
        .executeTakeFirst();
      if (stored?.assists === null) this.#directors.set(token, { ...stored, isStored: true });
      else this.#directors.delete(token);
      return stored;
    } catch (error) {
      if (known && asStorageFault(error)) return known;
      throw error;
    }
  }

  async assistantsOf(slug: string, now: number): Promise<string[]> {
    const rows = await this.#database
      .selectFrom('sign_in')
      .select('name')
      .where('assists', '=', slug)
      .where('expires_at', '>', now)
      .execute();
    return rows.map((row) => row.name);
  }

  async dismissAssistants(slug: string): Promise<void> {
    await this.#database.deleteFrom('sign_in').where('assists', '=', slug).execute();
  }

  async close(token: string): Promise<void> {
    this.#directors.delete(token);
    await this.#database.deleteFrom('sign_in').where('token_hash', '=', digest(token)).execute();
  }

  async #closeAll(): Promise<void> {
    this.#directors.clear();
    await this.#database.deleteFrom('sign_in').execute();
  }
}

function stretch(passphrase: string, salt: string, cost: number): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(passphrase.normalize('NFKC'), salt, 32, { N: cost, maxmem: 256 * 8 * cost }, (error, key) =>
      error ? reject(error) : resolve(key.toString('base64url')),
    );
  });
}
