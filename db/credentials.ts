// The mail password and the webhooks' addresses. They have a file of their own, so no backup, export or copy holds them.

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { writeWhole } from './backup-files.ts';

export interface MailAccount {
  readonly host: string;
  readonly port: number;
  /** Empty for a server that asks for no sign-in. */
  readonly user: string;
  readonly password: string;
  readonly from: string;
  readonly perMinute: number;
}

interface Stored {
  readonly account: MailAccount | null;
  /** By the slug of each tournament. */
  readonly webhooks: Readonly<Record<string, string>>;
}

const STORED: z.ZodType<Stored> = z
  .object({
    account: z
      .object({
        host: z.string(),
        port: z.number(),
        user: z.string(),
        password: z.string(),
        from: z.string(),
        perMinute: z.number(),
      })
      .nullable(),
    webhooks: z.record(z.string(), z.string()),
  })
  .catch({ account: null, webhooks: {} });

export class Credentials {
  readonly #file: string;
  #stored: Promise<Stored> | undefined;

  constructor(folder: string) {
    this.#file = join(folder, 'credentials.json');
  }

  /** A missing or damaged file holds nothing, and the pages then ask again. */
  read(): Promise<Stored> {
    this.#stored ??= readFile(this.#file, 'utf8')
      .then(JSON.parse)
      .catch(() => null)
      .then((json) => STORED.parse(json));
    return this.#stored;
  }

  async webhookOf(slug: string): Promise<string | null> {
    const { webhooks } = await this.read();
    return Object.hasOwn(webhooks, slug) ? (webhooks[slug] ?? null) : null;
  }

  setAccount(account: MailAccount | null): Promise<void> {
    return this.#change((stored) => ({ ...stored, account }));
  }

  setWebhook(slug: string, address: string | null): Promise<void> {
    return this.#change(({ account, webhooks: { [slug]: _, ...others } }) => ({
      account,
      webhooks: address === null ? others : { ...others, [slug]: address },
    }));
  }

  async #change(change: (stored: Stored) => Stored): Promise<void> {
    const before = this.read();
    const written = before.then(async (stored) => {
      const after = change(stored);
      await writeWhole(this.#file, (partial) => writeFile(partial, JSON.stringify(after), { mode: 0o600 }));
      return after;
    });
    this.#stored = written.catch(() => before);
    await written;
  }
}
