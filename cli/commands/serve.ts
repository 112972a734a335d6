import { mkdir } from 'node:fs/promises';
import { lockFolder } from '../../db/server-lock.ts';
import { openStore, type Store } from '../../db/store.ts';
import { type Running, type ServeOptions, serve } from '../../server/serve.ts';
import { Complaint } from '../complaint.ts';
import type { DataOption } from '../stored.ts';

export async function run(options: DataOption & ServeOptions): Promise<void> {
  await mkdir(options.data, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(options.data);
  const store = await openStore(options.data);
  const running = await serve(store, options).catch(async (error: unknown) => {
    await store.database.destroy();
    throw listeningComplaint(error, options) ?? error;
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, async () => {
      await running.stop();
      await store.database.destroy();
      await unlock();
      process.exit();
    });
  }
  console.log(await welcome(store, running));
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

async function welcome({ signIns, folder }: Store, { services: { address } }: Running): Promise<string> {
  const { default: qrcode } = await import('qrcode');
  const phones = address.reachesPhones()
    ? `Phones: ${address.current()}\n\n${await qrcode.toString(address.current(), { type: 'terminal', small: true })}`
    : 'Phones cannot reach it yet: join a Wi-Fi network or start a hotspot, and leave out --host.\n';
  const director = (await signIns.hasPassphrase())
    ? `Director: ${address.onThisLaptop()}/director`
    : `First, set the director’s passphrase. This link works once:\n${address.onThisLaptop()}/setup/${await signIns.offerSetup()}`;
  return `\nTopboard is running, and keeps its data in ${folder}\n\n${phones}\n${director}\n\nPress Ctrl+C to stop. Everything is saved as you go.`;
}
