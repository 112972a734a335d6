import type { ServerResponse } from 'node:http';
import { Stamps } from './stamps.ts';
import type { Interest, Topic } from './topics.ts';

/** A page that is refused a stream polls instead. */
export const STREAM_LIMITS = { public: 3000, oneVisitor: 1000, private: 2000, oneLink: 20 } as const;
/** `views/scripts/follower.ts` expects both. The second event shows that a proxy passes more than the first. */
const HEARTBEAT_MS = 7000;
const SECOND_EVENT_MS = 1000;
/** News that is not a page's own goes round the room in this time, or faster in a small one. */
const ROUND_OF_ROOM_MS = 9200;
const SLOWEST_PAGES_A_SECOND = 4;
const TICK_MS = 125;

export interface Watcher {
  readonly slug: string;
  readonly interest: Interest;
  /** Those on one page are told one after another, so that one rendering serves them all. */
  readonly page: string;
  /** Whose allowance the stream comes out of: a visitor's, or else a link's or sign-in's. */
  readonly holder: string;
  readonly isPublic: boolean;
  readonly isByLink: boolean;
}

interface Stream extends Watcher {
  readonly response: ServerResponse;
  /** A heartbeat repeats it, or the whole room would hear its news at one moment. */
  told: string;
}

/**
 * Tells open pages that something they show has changed. An event carries only a stamp and the time: each page
 * then fetches itself again, so nothing reaches a browser that its own address would not show.
 */
export class Broadcast {
  readonly stamps = new Stamps();
  readonly #byPage = new Map<string, Set<Stream>>();
  readonly #held = new Map<string, number>();
  readonly #atOnce = new Set<Stream>();
  /** In the order in which they will be told. */
  readonly #inTurn = new Set<Stream>();
  readonly #listeners: ((slug: string | null) => void)[] = [];
  readonly #now: () => number;
  readonly #timers: readonly NodeJS.Timeout[];
  /** How many of those may be told now. */
  #share = 0;
  #tickedAt = performance.now();

  constructor(now: () => number) {
    this.#now = now;
    this.#timers = [
      setInterval(() => this.#beat(), HEARTBEAT_MS),
      setInterval(() => this.#tellNext(), TICK_MS),
    ];
  }

  hasRoomFor({ holder, isPublic }: Watcher): boolean {
    return isPublic
      ? this.#count('public') < STREAM_LIMITS.public && this.#count(holder) < STREAM_LIMITS.oneVisitor
      : this.#count('private') < STREAM_LIMITS.private && this.#count(holder) < STREAM_LIMITS.oneLink;
  }

  /** What a stream would say now, for a page that polls. */
  news({ slug, interest }: Watcher): string {
    return `${this.stamps.stamp(slug, interest)} ${this.#now()}`;
  }

  open(watcher: Watcher, response: ServerResponse): void {
    if (response.closed) return;
    response.writeHead(200, {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    const stream = { ...watcher, response, told: '' };
    const alike = this.#byPage.get(watcher.page) ?? new Set();
    this.#byPage.set(watcher.page, alike.add(stream));
    this.#hold(watcher, 1);
    this.#tell(stream);
    const second = setTimeout(() => this.#write(stream), SECOND_EVENT_MS);
    response.on('close', () => {
      clearTimeout(second);
      for (const streams of [alike, this.#atOnce, this.#inTurn]) streams.delete(stream);
      if (alike.size === 0) this.#byPage.delete(watcher.page);
      this.#hold(watcher, -1);
    });
  }

  /** The director's pages show everything, so they hear of every change. */
  announce(slug: string, topics: readonly Topic[]): void {
    const touched = new Set<Topic>([...topics, 'desk']);
    const isTouched = (topic: Topic): boolean => touched.has(topic);
    this.stamps.touch(slug, touched);
    for (const listener of this.#listeners) listener(slug);
    for (const stream of this.#streams()) {
      if (stream.slug !== slug) continue;
      if (stream.interest.own.some(isTouched)) this.#tellSoon(stream);
      else if (stream.interest.rest.some(isTouched)) this.#inTurn.add(stream);
    }
  }

  announceEverything(): void {
    this.stamps.touchEverything();
    for (const listener of this.#listeners) listener(null);
    for (const stream of this.#streams()) this.#tellSoon(stream);
  }

  /** Their pages ask again, and so find out whether they still may. */
  hangUp(slug: string, topic: Topic): void {
    for (const stream of this.#streams())
      if (stream.slug === slug && stream.interest.own.includes(topic)) stream.response.destroy();
  }

  /** Those whose links are not among `tokens`. */
  hangUpAllBut(slug: string, tokens: ReadonlySet<string>): void {
    for (const stream of this.#streams())
      if (stream.slug === slug && stream.isByLink && !tokens.has(stream.holder)) stream.response.destroy();
  }

  /** Whatever changes is announced, so this misses nothing. With no slug, anything may have changed. */
  onNews(listener: (slug: string | null) => void): void {
    this.#listeners.push(listener);
  }

  stop(): void {
    for (const timer of this.#timers) clearInterval(timer);
  }

  *#streams(): Iterable<Stream> {
    for (const alike of this.#byPage.values()) yield* alike;
  }

  #count(holder: string): number {
    return this.#held.get(holder) ?? 0;
  }

  #hold({ holder, isPublic }: Watcher, more: number): void {
    for (const key of [holder, isPublic ? 'public' : 'private']) {
      this.#held.set(key, this.#count(key) + more);
      if (this.#count(key) === 0) this.#held.delete(key);
    }
  }

  /** After the writer has had their answer, and once for changes that come together. */
  #tellSoon(stream: Stream): void {
    if (this.#atOnce.size === 0) {
      setImmediate(() => {
        for (const due of this.#atOnce) this.#tell(due);
      });
    }
    this.#atOnce.add(stream);
  }

  #tellNext(): void {
    const open = this.#count('public') + this.#count('private');
    // By the time that has passed, since a busy server's ticks come late.
    const [before, now] = [this.#tickedAt, performance.now()];
    this.#tickedAt = now;
    this.#share += Math.max(open / ROUND_OF_ROOM_MS, SLOWEST_PAGES_A_SECOND / 1000) * (now - before);
    for (const stream of this.#inTurn) {
      if (this.#share < 1) return;
      this.#share--;
      this.#tell(stream);
    }
    this.#share = Math.min(this.#share, 1);
  }

  #tell(stream: Stream): void {
    this.#atOnce.delete(stream);
    this.#inTurn.delete(stream);
    stream.told = this.stamps.stamp(stream.slug, stream.interest);
    this.#write(stream);
  }

  #beat(): void {
    for (const stream of this.#streams()) this.#write(stream);
  }

  #write({ response, told }: Stream): void {
    // A phone that has stopped reading would otherwise hold our memory for ever.
    if (response.writableNeedDrain) response.destroy();
    else response.write(`data: ${told} ${this.#now()}\n\n`);
  }
}
