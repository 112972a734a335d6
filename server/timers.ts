import { asStorageFault } from '../db/storage-fault.ts';
import type { Services } from './services.ts';

const TICK_MS = 1000;

type Chore = () => Promise<void>;

/** Does the chores now and every second. Each looks at how things stand, so sleep makes it miss nothing. */
export async function startTimers(services: Services): Promise<() => Promise<void>> {
  const chores = [noticeOtherWriters(services), rememberAddress(services)];
  let lastComplaint = '';
  const tick = async (): Promise<void> => {
    for (const chore of chores) {
      await chore().catch((error: unknown) => {
        const complaint = asStorageFault(error)?.message ?? error;
        if (String(complaint) !== lastComplaint) console.error(complaint);
        lastComplaint = String(complaint);
      });
    }
  };
  let running: Promise<void> | null = null;
  await tick();
  const timer = setInterval(() => {
    running ??= tick().finally(() => {
      running = null;
    });
  }, TICK_MS);
  return async () => {
    clearInterval(timer);
    await running;
  };
}

function noticeOtherWriters({ store }: Services): Chore {
  return () => store.turns.catchUp();
}

/** `topboard print` puts this address in its QR codes. */
function rememberAddress({ store, address }: Services): Chore {
  let remembered = '';
  return async () => {
    const current = address.current();
    if (current !== remembered) await store.settings.set('address-served', current);
    remembered = current;
  };
}
