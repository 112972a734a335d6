import { LRUCache } from 'lru-cache';
import { newToken } from '../../db/secrets.ts';
import type { Message, Words } from '../../words/message.ts';

export interface Warnings {
  readonly warnings: readonly Message[];
}

export interface TakeBack {
  readonly action: string;
  readonly name: string;
  readonly value: string;
}

/** What the page after a form says about it. */
export interface Notice extends Warnings {
  readonly text: Words;
  /** The logged change, for an Undo button, and the page on which it was made. */
  readonly undo: { readonly path: string; readonly revision: number; readonly back: string } | null;
  readonly takeBack: TakeBack | null;
}

const MOST_KEPT = 500;

/** Carries a notice across a redirect. The address holds only an id, so nobody can forge a link that says "saved". */
export class Notices {
  readonly #notices = new LRUCache<string, Notice>({ max: MOST_KEPT });

  /** Returns the address with the notice attached. */
  attach(address: string, notice: Notice): string {
    const id = newToken();
    this.#notices.set(id, notice);
    const url = new URL(address, 'http://topboard');
    url.searchParams.set('notice', id);
    return url.pathname + url.search + url.hash;
  }

  find(id: string): Notice | null {
    return this.#notices.get(id) ?? null;
  }
}
