import type { Request } from 'express';
import { MemoryStore, type Options } from 'express-rate-limit';
import { type Refusal, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { visitorOf } from '../http/visitor.ts';

const WINDOW_MS = 60_000;

/** Wrong answers a minute from one visitor. Right ones are free, so a room behind one address gets in. */
export const WRONG_GUESSES = { passphrase: 10, code: 120 } as const;

type Tried<T> = { found: T | null } | Refusal;

export class GuessLimit {
  readonly #counts = new MemoryStore();
  readonly #lastInLine = new Map<string, Promise<unknown>>();

  constructor() {
    this.#counts.init({ windowMs: WINDOW_MS } as Options);
  }

  /**
   * Runs `attempt` unless this visitor has guessed wrongly too often. Null from it is a wrong guess.
   * A visitor's tries take turns, so that a burst neither outruns the count nor has its right answers refused.
   */
  async guess<T>(
    request: Request,
    kind: keyof typeof WRONG_GUESSES,
    attempt: () => Promise<T | null>,
  ): Promise<Tried<T>> {
    const key = `${kind} ${visitorOf(request)}`;
    const run = (): Promise<Tried<T>> => this.#try(key, WRONG_GUESSES[kind], attempt);
    const turn = this.#lastInLine.get(key)?.then(run, run) ?? run();
    this.#lastInLine.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.#lastInLine.get(key) === turn) this.#lastInLine.delete(key);
    }
  }

  stop(): void {
    this.#counts.shutdown();
  }

  async #try<T>(key: string, most: number, attempt: () => Promise<T | null>): Promise<Tried<T>> {
    // Even a right answer is refused now. If it were not, the guessing could go on.
    if (((await this.#counts.get(key))?.totalHits ?? 0) >= most) {
      return refuse(
        'too-many-guesses',
        '',
        say('There have been too many wrong tries from here. Wait a minute and try again.'),
      );
    }
    const found = await attempt();
    if (found === null) await this.#counts.increment(key);
    return { found };
  }
}
