// A program: the server that the launcher starts. It has no window, and tells the launcher how its start went.
import getPort, { portNumbers } from 'get-port';
import { FolderInUse } from '../../db/server-lock.ts';
import { setAsideDamaged } from '../../db/set-aside.ts';
import { asStorageFault } from '../../db/storage-fault.ts';
import { openStore, type Store } from '../../db/store.ts';
import { FaultLog } from '../../server/laptop/fault-log.ts';
import type { ServeOptions } from '../../server/serve.ts';
import { say } from '../../words/message.ts';
import { lastServed, servedAt } from '../last-served.ts';
import { serveFolder } from '../server-process.ts';
import { launchOptions, type Start } from './start.ts';

const USUAL_PORT = 1901;

const { data, host } = launchOptions();
let wasDamaged = false;

async function prepare(): Promise<[Store, ServeOptions]> {
  const open = (): Promise<Store> => openStore(data, { isLocked: true });
  // With an empty database, the first page offers the newest good backup.
  const store = await open().catch(async (error: unknown) => {
    if (!asStorageFault(error)?.isDamage) throw error;
    await setAsideDamaged(data);
    wasDamaged = true;
    return open();
  });
  // The last port comes first, since it is the one on paper.
  const wanted = [(await lastServed(data))?.port ?? USUAL_PORT, ...portNumbers(USUAL_PORT, USUAL_PORT + 98)];
  return [store, { host: host ?? '0.0.0.0', port: await getPort({ port: wanted, host }), isLaunched: true }];
}

function failure(error: unknown): Start {
  if (error instanceof FolderInUse) return { type: 'in-use' };
  new FaultLog(data).record(error, { doing: 'Starting' });
  const reason =
    asStorageFault(error)?.reason ??
    say('Topboard could not start. For a bug report, send the file topboard.log from {folder}.', {
      folder: data,
    });
  return { type: 'failed', reason };
}

const start = await serveFolder(data, prepare).then(
  ({ services }): Start => ({ type: 'serving', served: servedAt(services.address), wasDamaged }),
  failure,
);
process.send?.(start, () => start.type === 'serving' || process.exit());
