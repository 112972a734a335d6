import type { IncomingMessage } from 'node:http';
import { MemoryStore, type Options } from 'express-rate-limit';
import { type Refusal, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';

const WINDOW_MS = 60_000;

/** Wrong answers a minute from one address. Right ones are free, so a room behind one address gets in. */
export const WRONG_GUESSES = { passphrase: 10, code: 120 } as const;

export class GuessLimit {
  readonly #counts = new MemoryStore();

  constructor() {
    this.#counts.init({ windowMs: WINDOW_MS } as Options);
  }

  /** Runs `attempt` unless this address has guessed wrongly too often. Null from it is a wrong guess. */
  async guess<T>(
    { socket, headers }: IncomingMessage,
    kind: keyof typeof WRONG_GUESSES,
    attempt: () => Promise<T | null>,
  ): Promise<{ found: T | null } | Refusal> {
    // A tunnel's visitors all arrive from this machine, and must not use up the director's own tries.
    const key = `${kind} ${socket.remoteAddress} ${'x-forwarded-for' in headers}`;
    const { totalHits } = await this.#counts.increment(key);
    if (totalHits > WRONG_GUESSES[kind]) {
      return refuse(
        'too-many-guesses',
        '',
        say('There have been too many wrong tries from here. Wait a minute and try again.'),
      );
    }
    const found = await attempt();
    if (found !== null) await this.#counts.decrement(key);
    return { found };
  }

  stop(): void {
    this.#counts.shutdown();
  }
}
