import type { IncomingMessage } from 'node:http';
import { LRUCache } from 'lru-cache';
import type { Prepared } from './prepared.ts';
import { languageOf } from './reader-language.ts';

const MOST_BYTES = 24 * 1024 * 1024;
/** A page that shows a clock's time is kept only this long. */
const BRIEF_MS = 1000;

/** One room mixes languages, so each has its own copy of a page. No cached page reads its query. */
export function pageKey(request: IncomingMessage): string {
  return `${languageOf(request).code} ${request.url?.split('?')[0]}`;
}

/** Public pages as last rendered. Any change that the public can see empties it, so no page can be out of date. */
export class PageCache {
  readonly #pages = new LRUCache<string, { page: Prepared; madeAt: number | null }>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ page }) => page.bytes,
  });
  /** Of private pages. Each has the stamp at which it was made, so `clear` leaves them. */
  readonly parts = new LRUCache<string, { stamp: string; html: string }>({ max: 1000 });
  readonly #now: () => number;
  #timesCleared = 0;

  constructor(now: () => number) {
    this.#now = now;
  }

  find(key: string): Prepared | undefined {
    const { page, madeAt = null } = this.#pages.get(key) ?? {};
    return madeAt === null || Math.abs(this.#now() - madeAt) < BRIEF_MS ? page : undefined;
  }

  /** Call before rendering. What is handed in later is dropped if anything has changed meanwhile. */
  reserve(key: string, isBrief: boolean): (page: Prepared) => void {
    const timesCleared = this.#timesCleared;
    const madeAt = isBrief ? this.#now() : null;
    return (page) => {
      if (timesCleared === this.#timesCleared) this.#pages.set(key, { page, madeAt });
    };
  }

  clear(): void {
    this.#pages.clear();
    this.#timesCleared++;
  }
}
