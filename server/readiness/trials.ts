import { LRUCache } from 'lru-cache';
import { newToken } from '../../db/secrets.ts';

/** A phone that scanned the code on "Ready for the day?". */
export interface Greeting {
  /** The address that phones were being sent to. */
  readonly address: string;
  /** Null until its script has told us. */
  readonly clock: { readonly aheadMs: number; readonly minutesEast: number } | null;
}

/** Every change refreshes the open page, which must not start the slow trials each time. */
const RESULT_LASTS_MS = 20_000;

/** What has been tried since Topboard started. None of it is stored: it may not hold tomorrow, in another room. */
export class Trials {
  /** Only the director's page shows it, so nobody else can turn a line green. */
  readonly token = newToken();
  greeting: Greeting | null = null;
  /** What the test page's 100 mm line measured. */
  printedMm: number | null = null;
  readonly #results = new LRUCache<string, Promise<unknown>>({ max: 20, ttl: RESULT_LASTS_MS });

  recent<Result>(key: string, attempt: () => Promise<Result>): Promise<Result> {
    const result = (this.#results.get(key) as Promise<Result> | undefined) ?? attempt();
    if (!this.#results.has(key)) this.#results.set(key, result);
    return result;
  }

  forgetResults(): void {
    this.#results.clear();
  }
}
