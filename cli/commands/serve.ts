import { mkdir } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { checkpoint } from '../../db/database.ts';
import { isUnused } from '../../db/log.ts';
import { findRecovery } from '../../db/recovery.ts';
import { lockFolder } from '../../db/server-lock.ts';
import { openStore, type Store } from '../../db/store.ts';
import { isProxyAddress } from '../../server/entrance/proxies.ts';
import { describeRecovery } from '../../server/presenters/recovery.ts';
import { type Running, type ServeOptions, serve } from '../../server/serve.ts';
import { inEnglish } from '../../words/languages.ts';
import { Complaint } from '../complaint.ts';
import type { DataOption } from '../stored.ts';

/** Closing the window is SIGHUP, on Windows too. Ctrl+Break there is SIGBREAK. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/** Windows ends a program about five seconds after its window is closed. */
const LAST_COPY_MS = 2500;

const NAME_THE_PROXY =
  'If a proxy or tunnel serves --public-url, add --trust-proxy with its address: --trust-proxy 127.0.0.1 if it runs on this computer. Until then its visitors count as one, and one person’s wrong guesses shut out the rest.';

export async function run(options: DataOption & ServeOptions): Promise<void> {
  checkProxies(options);
  // Left alone, a busy server lets its heap grow to four times what it holds.
  setFlagsFromString('--heap-growing-percent=30');
  // A page's garbage is too little to be worth sharing out among threads.
  setFlagsFromString('--no-parallel-scavenge');
  await mkdir(options.data, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(options.data);
  const store = await openStore(options.data, { isLocked: true });
  const running = await serve(store, options).catch(async (error: unknown) => {
    await store.close();
    throw listeningComplaint(error, options) ?? error;
  });
  process.on('uncaughtExceptionMonitor', (error) =>
    running.services.faults.record(error, { doing: 'A crash' }),
  );
  // Once its window has gone, writing to it must not cut the stop short.
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners('error').on('error', () => {});
  let isStopping = false;
  for (const signal of STOP_SIGNALS) {
    // A closing window may send more than one, and the second must not end us.
    process.on(signal, () => {
      if (isStopping) return;
      isStopping = true;
      void stop(running)
        .then(unlock)
        .finally(() => process.exit());
    });
  }
  console.log(await welcome(store, running));
  if (options.publicUrl && !options.trustProxy) console.error(`\n${NAME_THE_PROXY}`);
}

function checkProxies({ trustProxy = [] }: ServeOptions): void {
  const bad = trustProxy.find((text) => !isProxyAddress(text));
  if (bad === undefined) return;
  throw new Complaint(
    `--trust-proxy cannot use “${bad}”. Give the proxy’s IP address, which is 127.0.0.1 if it runs on this computer, or a range such as 172.18.0.0/16.`,
  );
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

function listeningComplaint(error: unknown, { host, port }: ServeOptions): Complaint | null {
  const code = error instanceof Error && 'code' in error ? error.code : '';
  const another = `choose another: npm start -- --port ${port < 1024 ? 1901 : port + 1}`;
  if (code === 'EADDRINUSE')
    return new Complaint(
      `Port ${port} is taken, perhaps by Topboard in another window. Close that, or ${another}`,
    );
  if (code === 'EACCES') return new Complaint(`This account may not use port ${port}, so ${another}`);
  const isHostAtFault = code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN';
  return isHostAtFault
    ? new Complaint(`“${host}” is not an address of this computer. Correct --host, or leave it out.`)
    : null;
}

async function welcome(store: Store, { services: { address } }: Running): Promise<string> {
  const { signIns, folder } = store;
  const recovery = await findRecovery(store);
  const loss = recovery
    ? `${inEnglish(describeRecovery(recovery))} The page below offers to restore it.\n\n`
    : '';
  const { default: qrcode } = await import('qrcode');
  const phones = address.reachesPhones()
    ? `Phones: ${address.current()}\n\n${await qrcode.toString(address.current(), { type: 'terminal', small: true })}`
    : 'Phones cannot reach it yet: join a Wi-Fi network or start a hotspot, and leave out --host.\n';
  const director = (await signIns.hasPassphrase())
    ? `Director: ${address.onThisLaptop()}/director`
    : `First, set the director’s passphrase. This link works once:\n${address.onThisLaptop()}/setup/${await signIns.offerSetup()}`;
  return `\nTopboard is running, and keeps its data in ${folder}\n\n${phones}\n${loss}${director}\n\nPress Ctrl+C to stop. Everything is saved as you go.`;
}
