import { newToken } from '../../db/secrets.ts';
import type { Interest, Topic } from './topics.ts';

/** How things stood when a request began. It never leaves the server, since it counts secret changes too. */
export interface Moment {
  readonly era: string;
  readonly changes: number;
}

/** Counts the changes to each topic. A stamp is `era.own.rest`, and holds only what its page may know. */
export class Stamps {
  readonly #topics = new Map<string, { count: number; latest: number }>();
  #now: Moment = { era: newEra(), changes: 0 };

  get now(): Moment {
    return this.#now;
  }

  touch(slug: string, topics: Iterable<Topic>): void {
    this.#now = { era: this.#now.era, changes: this.#now.changes + 1 };
    for (const topic of topics) {
      const key = `${slug} ${topic}`;
      this.#topics.set(key, { count: (this.#topics.get(key)?.count ?? 0) + 1, latest: this.#now.changes });
    }
  }

  /** As after a restart, every earlier stamp is out of date. */
  touchEverything(): void {
    this.#topics.clear();
    this.#now = { era: newEra(), changes: 0 };
  }

  /** A page that was made while something changed gets a lower stamp, and so is fetched again. */
  stamp(slug: string, { own, rest }: Interest, began: Moment = this.#now): string {
    const sum = (topics: readonly Topic[]): number =>
      topics.reduce((total, topic) => {
        const { count = 0, latest = 0 } = this.#topics.get(`${slug} ${topic}`) ?? {};
        return total + count - Number(latest > began.changes);
      }, 0);
    return `${began.era}.${sum(own)}.${sum(rest)}`;
  }
}

function newEra(): string {
  return newToken().slice(0, 6);
}
