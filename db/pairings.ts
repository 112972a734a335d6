// Who holds each tournament that a laptop shares with a web home. Only the holder may write to it.

import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import { type Message, say } from '../words/message.ts';
import type { HeldLink } from './links.ts';
import type { Mark } from './marks.ts';
import { Outbox } from './outbox.ts';
import type { Transaction, TransactionQueue } from './transaction-queue.ts';

export interface LaptopPairing {
  readonly side: 'laptop';
  readonly home: string;
  readonly secret: string;
  /** Each handover raises it. */
  readonly term: number;
  /** `handing-back` and `ending` last until the home has answered. */
  readonly state: 'holding' | 'handing-back' | 'ending' | 'elsewhere';
  readonly removesCopy?: boolean;
  /** Tells this data folder from the one that it was copied from, once their pasts differ. */
  readonly rivalSecret?: string;
  /** QR codes lead to the home. */
  readonly onPaper: boolean;
}

/** A laptop that no longer holds the tournament, and may not know it yet. */
interface FormerHolder {
  readonly secretHash: string;
  /** The copy with which it handed back, if it did. */
  readonly handedBack: Mark | null;
  readonly hasOffered?: boolean;
}

export interface HomePairing {
  readonly side: 'home';
  readonly term: number;
  /** `nobody` once the link has ended: the laptop goes on alone, so the copy must not take forms. */
  readonly holder: 'laptop' | 'home' | 'nobody';
  readonly secretHash: string | null;
  /** Of the newest copy. Null until a laptop that took the tournament has sent one. */
  readonly mark: Mark | null;
  /** When the copy was last known to be up to date. */
  readonly asOf: number;
  /** Where phones in the hall reach the laptop. */
  readonly hallAddress: string | null;
  readonly former: readonly FormerHolder[];
  /** With a `secretHash`, that laptop is waiting to become the holder. */
  readonly offer: { readonly at: number; readonly mark: Mark; readonly secretHash: string | null } | null;
}

/** A tournament that was kept apart as another version of the one at `of`. */
export interface VersionPairing {
  readonly side: 'version';
  readonly of: string;
  /** The name and links that it had as the event, in case it becomes the event again. */
  readonly name: string;
  readonly links: readonly HeldLink[];
}

export type Pairing = LaptopPairing | HomePairing | VersionPairing;

/** Null if it is held here. */
export function heldElsewhere(pairing: Pairing | undefined): Message | null {
  if (pairing?.side === 'home' && pairing.holder !== 'home')
    return pairing.holder === 'laptop'
      ? say('A laptop holds this tournament, so it cannot be changed here.')
      : say('This is a copy that a laptop left, so it cannot be changed here.');
  if (pairing?.side !== 'laptop' || pairing.state === 'holding' || pairing.state === 'ending') return null;
  return pairing.state === 'elsewhere'
    ? say('This tournament is now at {home}, so it cannot be changed here.', { home: pairing.home })
    : say('This tournament is being handed back to {home}, so it cannot be changed here.', {
        home: pairing.home,
      });
}

type Listener = (slug: string, pairing: Pairing | null) => void;

export class Pairings {
  readonly #queue: TransactionQueue;
  readonly #listeners: Listener[] = [];
  #known: Map<string, Pairing> | null = null;

  constructor(queue: TransactionQueue) {
    this.#queue = queue;
    queue.onForget(() => {
      this.#known = null;
    });
  }

  async all(): Promise<ReadonlyMap<string, Pairing>> {
    if (this.#known) return this.#known;
    const read = await this.#queue.transact(async (transaction) => accept(await this.#allIn(transaction)));
    return read.ok ? read.value : new Map();
  }

  async read(slug: string): Promise<Pairing | undefined> {
    return (await this.all()).get(slug);
  }

  /** As it was when the transaction began. */
  async readIn(transaction: Transaction, slug: string): Promise<Pairing | undefined> {
    return (await this.#allIn(transaction)).get(slug);
  }

  /** Null forgets it. */
  async writeIn(
    { database, afterCommit }: Transaction,
    slug: string,
    pairing: Pairing | null,
  ): Promise<void> {
    if (pairing)
      await database
        .replaceInto('pairing')
        .values({ tournament: slug, entry: JSON.stringify(pairing) })
        .execute();
    else await database.deleteFrom('pairing').where('tournament', '=', slug).execute();
    // Only the holder sends, and what was waiting would be old news if it held the tournament again.
    if (heldElsewhere(pairing ?? undefined))
      await new Outbox(database).dropWaiting(slug, say('The tournament was handed over.'));
    if (pairing?.side !== 'home' || !pairing.offer)
      await database.deleteFrom('offered_copy').where('tournament', '=', slug).execute();
    afterCommit(() => {
      if (pairing) this.#known?.set(slug, pairing);
      else this.#known?.delete(slug);
      for (const listener of this.#listeners) listener(slug, pairing);
    });
  }

  /** Every write to a tournament or its journals passes this, in its own transaction. */
  async mayWrite(transaction: Transaction, subject: string): Promise<Checked<null>> {
    const reason = heldElsewhere(await this.readIn(transaction, subject.split('/')[0] ?? ''));
    return reason ? refuse('held-elsewhere', '', reason) : accept(null);
  }

  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  async #allIn({ database }: Transaction): Promise<Map<string, Pairing>> {
    this.#known ??= new Map(
      (await database.selectFrom('pairing').selectAll().execute()).map((row) => [
        row.tournament,
        JSON.parse(row.entry),
      ]),
    );
    return this.#known;
  }
}
