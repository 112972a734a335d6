import type { Tinypool } from 'tinypool';
import { say } from '../../words/message.ts';
import { HttpError } from '../http/http-error.ts';
import { installedFile } from '../installation.ts';
import type * as tasks from './worker.ts';

type Tasks = typeof tasks;

type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[0];
type Output<Name extends keyof Tasks> = Promise<Awaited<ReturnType<Tasks[Name]>>>;

/** Of the director's tasks, and again of the guests'. */
const MOST_WAITING = 20;

/** Runs one task at a time in a thread that ends with it, so phones are served and the memory comes back. */
export class SlowWork {
  #pool: Promise<Tinypool> | undefined;
  readonly #directors = new Set<Promise<unknown>>();
  #guests: Promise<unknown> = Promise.resolve();
  #guestsWaiting = 0;
  #guestAtWork: AbortController | undefined;

  async run<Name extends keyof Tasks>(name: Name, input: Input<Name>): Output<Name> {
    if (this.#directors.size >= MOST_WAITING) throw tooBusy();
    this.#guestAtWork?.abort();
    const work = this.#start(name, input);
    this.#directors.add(work);
    return work.finally(() => this.#directors.delete(work));
  }

  /** It runs only while the director has nothing waiting, and is begun again if they interrupt it. */
  async runForGuest<Name extends keyof Tasks>(name: Name, input: Input<Name>): Output<Name> {
    if (this.#guestsWaiting >= MOST_WAITING) throw tooBusy();
    this.#guestsWaiting++;
    const work = this.#guests.then(() => this.#untilDone(name, input)).finally(() => this.#guestsWaiting--);
    this.#guests = work.catch(() => {});
    return work;
  }

  async #untilDone<Name extends keyof Tasks>(name: Name, input: Input<Name>): Output<Name> {
    while (this.#directors.size > 0) await Promise.allSettled(this.#directors);
    this.#guestAtWork = new AbortController();
    const { signal } = this.#guestAtWork;
    try {
      return await this.#start(name, input, signal);
    } catch (error) {
      if (!signal.aborted) throw error;
      return this.#untilDone(name, input);
    }
  }

  async #start<Name extends keyof Tasks>(name: Name, input: Input<Name>, signal?: AbortSignal): Output<Name> {
    this.#pool ??= openPool();
    return (await this.#pool).run(input, { name, signal });
  }
}

function tooBusy(): HttpError {
  return new HttpError(503, say('Too much is being printed at once. Try again in a moment.'));
}

/** On first use, which keeps the memory at rest low. */
async function openPool(): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  return new Tinypool({
    filename: installedFile('dist/worker.js'),
    minThreads: 0,
    maxThreads: 1,
    isolateWorkers: true,
    execArgv: [],
  });
}
