import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { say } from '../../words/message.ts';
import { HttpError } from '../http/http-error.ts';
import { installedFile } from '../installation.ts';
import type { TaskRequest, Tasks } from './tasks.ts';

const MOST_WAITING = 20;

/** Runs one task at a time in a thread that ends with it, so phones are served and the memory comes back. */
export class SlowWork {
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    if (this.#waiting >= MOST_WAITING)
      throw new HttpError(503, say('Too much is being printed at once. Try again in a moment.'));
    this.#waiting++;
    const result = this.#queue
      .then(() => inThread<Awaited<ReturnType<Tasks[Name]>>>({ name, input }))
      .finally(() => this.#waiting--);
    this.#queue = result.catch(() => {});
    return result;
  }
}

async function inThread<Result>(request: TaskRequest): Promise<Result> {
  const worker = new Worker(installedFile('dist/worker.js'), { execArgv: [] });
  try {
    worker.postMessage(request);
    const [result] = await once(worker, 'message');
    return result;
  } finally {
    void worker.terminate();
  }
}
