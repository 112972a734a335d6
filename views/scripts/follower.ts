// When a live page fetches itself again. It knows nothing of browsers, so the benchmark's pages use it too.

/** The server speaks twice within a second of a stream's opening, and then every seven. */
const TRIAL_MS = 3000;
const SILENCE_MS = 10_000;
const POLL_MS = 2500;
/** A page that polls has no server to pace it, so it leaves this long before fetching others' news. */
const OTHERS_NEWS_MS = 6000;
const ANSWER_MS = 1000;
const LONGEST_RETRY_MS = 60_000;
const TICK_MS = 250;

/** What a poll hears when the link is no longer in use. */
export const GONE = 'gone.0.0';

/** News is `stamp time`, a mark is `stamp version`, and a stamp is `era.own.rest`. */
export interface Line {
  /** Returns the way to hang up. */
  listen(onNews: (news: string) => void, onFailure: () => void): () => void;
  /** Null if the server could not be reached, as with `refresh`. */
  poll(): Promise<string | null>;
  /** Shows the page as it is now, unless that is still `version`. Gives its mark, which an error page lacks. */
  refresh(version: string): Promise<string | null>;
  showStale(isStale: boolean): void;
  showTime(time: number): void;
}

interface Stream {
  readonly hangUp: () => void;
  events: number;
  heardAt: number;
}

export class Follower {
  readonly #line: Line;
  #stamp = '';
  #version = '';
  /** The news that the page is behind. */
  #wanted: string | null = null;
  #stream: Stream | null = null;
  /** Streams that have failed since one last worked. While there are any, the page polls. */
  #failures = 0;
  #isReachable = true;
  #isFetching = false;
  #fetchedAt = 0;
  /** When each may next be done. */
  #due = { listen: 0, poll: 0, fetch: 0 };
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(mark: string, line: Line) {
    [this.#stamp = '', this.#version = ''] = mark.split(' ');
    this.#line = line;
  }

  start(): void {
    this.#timer ??= setInterval(() => this.#tick(), TICK_MS);
    this.#tick();
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#hangUp();
  }

  /** After a lock or a lost network, a stream may be dead without saying so. */
  wake(): void {
    this.#hangUp();
    this.#due = { listen: 0, poll: 0, fetch: 0 };
    this.#fetchedAt = 0;
    this.start();
    void this.#poll();
  }

  /** The answer to a form is a new page, so this one need not fetch the form's own news. */
  awaitAnswer(): void {
    this.#due.fetch = Date.now() + ANSWER_MS;
  }

  /** Unless it was sent in place. */
  answered(): void {
    this.#due.fetch = 0;
    void this.#catchUp();
  }

  #tick(): void {
    const now = Date.now();
    const stream = this.#stream;
    if (stream && now - stream.heardAt > (stream.events > 1 ? SILENCE_MS : TRIAL_MS)) this.#fail();
    if (!this.#stream && now >= this.#due.listen) this.#listen();
    if (this.#failures > 0 && now >= this.#due.poll) void this.#poll();
    void this.#catchUp();
  }

  #listen(): void {
    const onNews = (news: string): void => {
      stream.heardAt = Date.now();
      if (++stream.events > 1) this.#failures = 0;
      this.#hear(news, false);
    };
    const stream: Stream = {
      hangUp: this.#line.listen(onNews, () => this.#fail()),
      events: 0,
      heardAt: Date.now(),
    };
    this.#stream = stream;
  }

  /** A stream that is held back would use up one of a tunnel's connections, so it is tried ever less often. */
  #fail(): void {
    this.#hangUp();
    this.#due.listen = Date.now() + spread(Math.min(1000 * 2 ** this.#failures++, LONGEST_RETRY_MS));
  }

  #hangUp(): void {
    this.#stream?.hangUp();
    this.#stream = null;
  }

  async #poll(): Promise<void> {
    this.#due.poll = Number.POSITIVE_INFINITY;
    const news = await this.#line.poll();
    this.#due.poll = Date.now() + spread(POLL_MS);
    if (news === null) return this.#reached(false);
    // The fault was the server's or the network's, so a stream may well work again.
    if (!this.#isReachable) this.#due.listen = 0;
    this.#hear(news, true);
  }

  #hear(news: string, isPolled: boolean): void {
    const [stamp = '', time] = news.split(' ');
    if (time) this.#line.showTime(Number(time));
    const lag = lagOf(this.#stamp, stamp);
    const mayWait = isPolled && lag === 'rest' && Date.now() - this.#fetchedAt < OTHERS_NEWS_MS;
    if (lag && !mayWait) this.#wanted = stamp;
    if (this.#wanted) void this.#catchUp();
    else this.#reached(true);
  }

  async #catchUp(): Promise<void> {
    const wanted = this.#wanted;
    if (!wanted || this.#isFetching || Date.now() < this.#due.fetch) return;
    this.#isFetching = true;
    const mark = await this.#line.refresh(this.#version);
    this.#isFetching = false;
    this.#fetchedAt = Date.now();
    if (mark === null) this.#due.fetch = Date.now() + spread(POLL_MS);
    this.#reached(mark !== null);
    if (mark === null) return;
    [this.#stamp = '', this.#version = ''] = (mark || wanted).split(' ');
    if (this.#wanted === wanted || !lagOf(this.#stamp, this.#wanted ?? '')) this.#wanted = null;
  }

  #reached(isReachable: boolean): void {
    this.#isReachable = isReachable;
    this.#line.showStale(!isReachable);
  }
}

/** In what the page is behind the news, if in anything. It may be ahead, since a heartbeat repeats old news. */
function lagOf(shown: string, heard: string): 'own' | 'rest' | null {
  const [era, own, rest] = shown.split('.');
  const [newEra, newOwn, newRest] = heard.split('.');
  if (era !== newEra || Number(newOwn) > Number(own)) return 'own';
  return Number(newRest) > Number(rest) ? 'rest' : null;
}

/** So that a room's phones do not all ask at one moment. */
function spread(milliseconds: number): number {
  return milliseconds * (0.8 + 0.4 * Math.random());
}
