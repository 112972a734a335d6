// A program: what a double-click runs. It sees that a server is running, opens the browser at it, and ends.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import open from 'open';
import { asStorageFault, StorageFault } from '../../db/storage-fault.ts';
import { installedFile, VERSION } from '../../server/installation.ts';
import { findLanguage, languageCodes } from '../../words/languages.ts';
import { type Message, say } from '../../words/message.ts';
import { type LastServed, lastServed } from '../last-served.ts';
import { withStore } from '../stored.ts';
import { launchOptions, type Start } from './start.ts';

/** A server that has the folder and does not answer may be starting, or stopping. */
const TRIES = 20;
const BETWEEN_TRIES_MS = 500;
const ANSWER_MS = 2000;
/** On Windows, whatever opens the browser ends with this process. */
const BROWSER_MS = 5000;

const { data, host, resetsPassphrase } = launchOptions();

/** Nobody has chosen a language yet. */
function inEveryLanguage(message: Message): string {
  return languageCodes()
    .map((code) => findLanguage(code)?.text(message))
    .join('\n');
}

/** Apart from this window, where on Windows a click would stop it at its next word. */
async function startServer(): Promise<Start> {
  const server = fork(
    installedFile('dist/background.js'),
    ['--data', data, ...(host ? ['--host', host] : [])],
    {
      cwd: tmpdir(),
      detached: true,
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    },
  );
  const reason = say('Topboard could not start. Unzip the download again, into a new folder.');
  return new Promise((resolve) => {
    server.once('message', (start: Start) => resolve(start));
    server.once('close', () => resolve({ type: 'failed', reason }));
  });
}

/** Not by `fetch`, which cannot connect under Wine. */
function answers({ address }: LastServed): Promise<boolean> {
  return new Promise((resolve) => {
    get(`${address}/now`, { agent: false, signal: AbortSignal.timeout(ANSWER_MS) }, (reply) =>
      resolve('x-topboard' in reply.resume().headers),
    ).on('error', () => resolve(false));
  });
}

async function findServer(): Promise<LastServed & { wasDamaged: boolean }> {
  for (let tries = 0; tries < TRIES; tries++) {
    const start = await startServer();
    if (start.type === 'failed') throw new StorageFault(start.reason);
    const served = start.type === 'serving' ? start.served : await lastServed(data);
    if (served && (start.type === 'serving' || (await answers(served))))
      return { ...served, wasDamaged: start.type === 'serving' && start.wasDamaged };
    await sleep(BETWEEN_TRIES_MS);
  }
  throw new StorageFault(
    say('Another Topboard is running and does not answer. Close it, or restart the laptop.'),
  );
}

/** Whoever can run this can read the data folder too, which is why it may offer a new passphrase. */
async function firstPage(): Promise<string> {
  const { address, version, wasDamaged } = await findServer();
  // Its database may be of another shape than ours.
  if (version !== VERSION && !resetsPassphrase) return `${address}/director/quit?replaced`;
  return withStore(data, async ({ signIns }) =>
    resetsPassphrase || !(await signIns.hasPassphrase())
      ? `${address}/setup/${await signIns.offerSetup()}${wasDamaged ? '?damaged' : ''}`
      : `${address}/director`,
  );
}

try {
  console.log(inEveryLanguage(say('Starting Topboard…')));
  const page = await firstPage();
  console.log(`\n${inEveryLanguage(say('Topboard is running. If no browser opens, go to:'))}\n${page}`);
  await Promise.race([once(await open(page), 'close').catch(() => {}), sleep(BROWSER_MS)]);
  process.exit();
} catch (error) {
  const fault = asStorageFault(error);
  if (!fault) throw error;
  console.error(`\n${inEveryLanguage(fault.reason)}`);
  process.exit(1);
}
