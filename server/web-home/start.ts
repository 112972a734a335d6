// Starts both sides of the link. Any Topboard can be a laptop for one tournament and a web home for another.

import type { Server } from 'node:http';
import { accept } from '../../diplomacy/problem.ts';
import type { Route } from '../http/route.ts';
import type { Services } from '../services.ts';
import { Door } from './home/door.ts';
import { relayTo } from './laptop/relay.ts';

/** Returns the way to stop them. */
export function startWebHome(
  services: Services,
  server: Server,
  routes: readonly Route[],
): () => Promise<void> {
  const { store, broadcast, laptops, uplinks, faults } = services;
  const onFault = (error: unknown): void => void faults.record(error, { doing: 'The web home’s link' });
  const door = new Door(services);
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    door.admit(request, socket, head).catch(() => socket.destroy());
  });

  const leavings = new Set<Promise<unknown>>();
  laptops.onLeaving((slug, heardAt) => {
    const noting = noteLeaving(services, slug, heardAt)
      .catch(onFault)
      .finally(() => leavings.delete(noting));
    leavings.add(noting);
  });
  store.queue.onForget(() => laptops.askForEverything());

  uplinks.start({
    ...services,
    relay: relayTo(services, routes),
    onFault,
    onStatus: (slug) => broadcast.announce(slug, []),
  });
  broadcast.onNews((slug) => uplinks.noticeChange(slug));
  followHolders(services);

  return async () => {
    await door.shut();
    await uplinks.stop();
    await Promise.all(leavings);
  };
}

/** The copy was up to date for as long as its laptop was heard. */
async function noteLeaving(
  { store, pages, broadcast, now }: Services,
  slug: string,
  heardAt: number,
): Promise<void> {
  await store.queue.transact(async (transaction) => {
    const pairing = await store.pairings.readIn(transaction, slug);
    if (pairing?.side === 'home' && pairing.holder === 'laptop' && pairing.mark !== null)
      await store.pairings.writeIn(transaction, slug, { ...pairing, asOf: now() - (Date.now() - heardAt) });
    return accept(null);
  });
  pages.clear();
  broadcast.announce(slug, ['event']);
}

/** Every page says something of who holds its tournament. A new copy alone changes none of that. */
function followHolders({ store, pages, broadcast, uplinks }: Services): void {
  const shown = new Map<string, string>();
  store.pairings.onChange((slug, pairing) => {
    const visible = JSON.stringify(
      pairing?.side === 'home'
        ? pairing.holder
        : [pairing?.side === 'laptop' && [pairing.state, pairing.onPaper, pairing.home]],
    );
    const isNews = visible !== shown.get(slug);
    shown.set(slug, visible);
    if (isNews) pages.clear();
    broadcast.announce(slug, isNews ? ['event'] : []);
    if (isNews) uplinks.of(slug)?.tryNow();
  });
}
