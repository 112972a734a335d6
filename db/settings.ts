import type { Database } from './database.ts';

/** What belongs to this server rather than to any tournament. */
type SettingName =
  | 'passphrase'
  | 'setup-token'
  | 'address-served'
  | 'address-chosen'
  | 'address-printed'
  | 'backup-copies'
  | 'installation'
  | `print-options ${string}`
  | 'wifi';

export class Settings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async get(name: SettingName): Promise<string | null> {
    const row = await this.#database
      .selectFrom('setting')
      .select('value')
      .where('name', '=', name)
      .executeTakeFirst();
    return row?.value ?? null;
  }

  async set(name: SettingName, value: string): Promise<void> {
    await this.#database.replaceInto('setting').values({ name, value }).execute();
  }

  /** True for exactly one caller, so a one-time value is used once. */
  async take(name: SettingName): Promise<boolean> {
    const rows = await this.#database
      .deleteFrom('setting')
      .where('name', '=', name)
      .returning('name')
      .execute();
    return rows.length > 0;
  }
}
