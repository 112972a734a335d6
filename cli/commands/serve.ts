import { findRecovery } from '../../db/recovery.ts';
import { openStore } from '../../db/store.ts';
import { isProxyAddress } from '../../server/entrance/proxies.ts';
import { describeRecovery } from '../../server/presenters/recovery.ts';
import type { Running, ServeOptions } from '../../server/serve.ts';
import { inEnglish } from '../../words/languages.ts';
import { Complaint } from '../complaint.ts';
import { serveFolder } from '../server-process.ts';
import type { DataOption } from '../stored.ts';

const NAME_THE_PROXY =
  'If a proxy or tunnel serves --public-url, add --trust-proxy with its address: --trust-proxy 127.0.0.1 if it runs on this computer. Until then its visitors count as one, and one person’s wrong guesses shut out the rest.';

export async function run(options: DataOption & ServeOptions): Promise<void> {
  checkProxies(options);
  const running = await serveFolder(options.data, async () => [
    await openStore(options.data, { isLocked: true }),
    options,
  ]).catch((error: unknown) => {
    throw listeningComplaint(error, options) ?? error;
  });
  console.log(await welcome(running));
  if (options.publicUrl && !options.trustProxy) console.error(`\n${NAME_THE_PROXY}`);
}

function checkProxies({ trustProxy = [] }: ServeOptions): void {
  const bad = trustProxy.find((text) => !isProxyAddress(text));
  if (bad === undefined) return;
  throw new Complaint(
    `--trust-proxy cannot use “${bad}”. Give the proxy’s IP address, which is 127.0.0.1 if it runs on this computer, or a range such as 172.18.0.0/16.`,
  );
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

async function welcome({ services: { address, store } }: Running): Promise<string> {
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
