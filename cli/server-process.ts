// A process that serves a data folder until it is told to stop, whether a command or the launcher began it.
import { mkdir } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { checkpoint } from '../db/database.ts';
import { isUnused } from '../db/log.ts';
import { lockFolder } from '../db/server-lock.ts';
import type { Store } from '../db/store.ts';
import { INHIBITORS } from '../server/laptop/staying-awake.ts';
import { type Running, type ServeOptions, serve } from '../server/serve.ts';
import { noteServed } from './last-served.ts';

/** Closing the window is SIGHUP, on Windows too. Ctrl+Break there is SIGBREAK. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];
/** Windows ends a program about five seconds after its window is closed. */
const LAST_COPY_MS = 2500;

/** `prepare` runs once this process alone has the folder. */
export async function serveFolder(
  folder: string,
  prepare: () => Promise<[Store, ServeOptions]>,
): Promise<Running> {
  // Left alone, a busy server lets its heap grow to four times what it holds.
  setFlagsFromString('--heap-growing-percent=45');
  // A page's garbage is too little to be worth sharing out among threads.
  setFlagsFromString('--no-parallel-scavenge');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(folder);
  const [store, options] = await prepare();
  const running = await serve(store, { ...options, inhibitor: INHIBITORS[process.platform] }).catch(
    async (error: unknown) => {
      await store.close();
      throw error;
    },
  );
  const { address, faults, quitting } = running.services;
  await noteServed(folder, address);

  process.on('uncaughtExceptionMonitor', (error) => faults.record(error, { doing: 'A crash' }));
  // Once its window has gone, writing to it must not cut the stop short.
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners('error').on('error', () => {});
  // A closing window may send more than one, and the second must not end us.
  for (const signal of STOP_SIGNALS) process.on(signal, () => quitting.begin(0));
  void quitting.due
    .then(() => stop(running))
    .then(unlock)
    .finally(() => process.exit());
  return running;
}

/** The most important first, in case we are not given the time for the rest. */
async function stop(running: Running): Promise<void> {
  const { store, faults } = running.services;
  await running.stop();
  try {
    await checkpoint(store.database);
    if (!(await isUnused(store.database))) await store.backups.make('stop');
    await store.backups.second.settle(LAST_COPY_MS);
  } catch (error) {
    faults.record(error, { doing: 'Stopping' });
  }
  await store.close();
}
