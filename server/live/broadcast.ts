import type { ServerResponse } from 'node:http';
import { newToken } from '../../db/secrets.ts';

const MOST_STREAMS = 4000;
const HEARTBEAT_MS = 15_000;

/**
 * Tells open pages that their tournament has changed. An event carries only a stamp and the time: each page
 * then fetches itself again, so nothing reaches a browser that its own address would not show.
 */
export class Broadcast {
  readonly #streams = new Map<ServerResponse, string>();
  readonly #changes = new Map<string, number>();
  readonly #due = new Set<string>();
  readonly #now: () => number;
  readonly #heartbeat: NodeJS.Timeout;
  #era = newToken().slice(0, 6);

  constructor(now: () => number) {
    this.#now = now;
    this.#heartbeat = setInterval(() => this.#send(() => true), HEARTBEAT_MS);
  }

  get isFull(): boolean {
    return this.#streams.size >= MOST_STREAMS;
  }

  /** Differs after any change, and after a restart. */
  stamp(slug: string): string {
    return `${this.#era}.${this.#changes.get(slug) ?? 0}`;
  }

  open(slug: string, response: ServerResponse): void {
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
    });
    response.write(this.#event(slug));
    this.#streams.set(response, slug);
    response.on('close', () => this.#streams.delete(response));
  }

  announce(slug: string): void {
    this.#changes.set(slug, (this.#changes.get(slug) ?? 0) + 1);
    // After the writer has had their answer, and once for changes that come together.
    if (this.#due.size === 0) {
      setImmediate(() => {
        this.#send((other) => this.#due.has(other));
        this.#due.clear();
      });
    }
    this.#due.add(slug);
  }

  announceEverything(): void {
    this.#era = newToken().slice(0, 6);
    this.#send(() => true);
  }

  stop(): void {
    clearInterval(this.#heartbeat);
  }

  #event(slug: string): string {
    return `data: ${this.stamp(slug)} ${this.#now()}\n\n`;
  }

  #send(isConcerned: (slug: string) => boolean): void {
    for (const [response, slug] of this.#streams) {
      // A phone that has stopped reading would otherwise hold our memory for ever.
      if (response.writableNeedDrain) response.destroy();
      else if (isConcerned(slug)) response.write(this.#event(slug));
    }
  }
}
