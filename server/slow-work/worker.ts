import { parentPort } from 'node:worker_threads';
import { TASKS, type TaskRequest } from './tasks.ts';

parentPort?.once('message', async ({ name, input }: TaskRequest) => {
  const task = TASKS[name] as (input: unknown) => Promise<unknown>;
  parentPort?.postMessage(await task(input));
});
