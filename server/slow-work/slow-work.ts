import type { Tinypool } from 'tinypool';
import { say } from '../../words/message.ts';
import { HttpError } from '../http/http-error.ts';
import { installedFile } from '../installation.ts';
import type * as tasks from './worker.ts';

type Tasks = typeof tasks;

const MOST_WAITING = 20;

/** Runs one task at a time in a thread that ends with it, so phones are served and the memory comes back. */
export class SlowWork {
  #pool: Promise<Tinypool> | undefined;

  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    this.#pool ??= openPool();
    const pool = await this.#pool;
    if (pool.queueSize >= MOST_WAITING)
      throw new HttpError(503, say('Too much is being printed at once. Try again in a moment.'));
    return pool.run(input, { name });
  }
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
