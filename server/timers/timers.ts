import { latestRevision } from '../../db/log.ts';
import { versionOf } from '../../tournament/version.ts';
import { alarmsOf } from '../laptop/alarms.ts';
import { tellDirectors } from '../live/following.ts';
import { startCourier } from '../messages/courier.ts';
import type { Services } from '../services.ts';
import { ageCopies } from '../web-home/status.ts';
import { callTimeWhenDue } from './calling-time.ts';
import { stayAwakeInPlay } from './keeping-awake.ts';

const TICK_MS = 500;
const BACKUP_EVERY_MS = 5 * 60_000;

type Chore = () => Promise<void>;

/** Does the chores now and twice a second. Each looks at how things stand, so sleep makes it miss nothing. */
export async function startTimers(services: Services): Promise<() => Promise<void>> {
  const courier = startCourier(services);
  const chores = [
    noticeOtherWriters(services),
    rememberAddress(services),
    callTimeWhenDue(services),
    backUpChanges(services),
    raiseAlarms(services),
    stayAwakeInPlay(services),
    () => services.uplinks.followPairings(),
    ageCopies(services),
    courier.look,
  ];
  const complaints = new Map<Chore, string>();
  const tick = async (): Promise<void> => {
    for (const chore of chores) {
      await chore().catch((error: unknown) => {
        if (String(error) !== complaints.get(chore)) services.faults.record(error, { doing: 'A timer' });
        complaints.set(chore, String(error));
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
    await courier.stop();
  };
}

function noticeOtherWriters({ store }: Services): Chore {
  return () => store.queue.catchUp();
}

/** Pages that show the address follow it, and `topboard print` puts it in its QR codes. */
function rememberAddress({ store, address, pages, broadcast }: Services): Chore {
  let remembered = '';
  return async () => {
    const current = address.current();
    if (current === remembered) return;
    pages.clear();
    broadcast.announceEverything();
    await store.settings.set('address-served', current);
    remembered = current;
  };
}

function backUpChanges({ store, now }: Services): Chore {
  let dueAt = now() + BACKUP_EVERY_MS;
  let backedUp: number | undefined;
  return async () => {
    backedUp ??= await latestRevision(store.database);
    if (now() < dueAt) return;
    dueAt = now() + BACKUP_EVERY_MS;
    const revision = await latestRevision(store.database);
    if (revision !== backedUp) await store.backups.make('timed');
    backedUp = revision;
  };
}

/** So that a director's page that is only being looked at shows them too. */
function raiseAlarms(services: Services): Chore {
  let raised = versionOf(alarmsOf(services));
  return async () => {
    const current = versionOf(alarmsOf(services));
    if (current !== raised) tellDirectors(services);
    raised = current;
  };
}
