import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { backUpAtMilestones } from '../db/milestones.ts';
import type { Store } from '../db/store.ts';
import { createApp } from './app.ts';
import { GuessLimit } from './entrance/guess-limit.ts';
import { Invitations } from './entrance/invitations.ts';
import { Proxies } from './entrance/proxies.ts';
import { BACKSTABBR } from './games/backstabbr-fetch.ts';
import { HeldForms } from './http/held-forms.ts';
import { Notices } from './http/notices.ts';
import { PageCache } from './http/page-cache.ts';
import { Turns } from './http/turns.ts';
import { FaultLog } from './laptop/fault-log.ts';
import { PhoneAddress } from './laptop/phone-address.ts';
import { Quitting } from './laptop/quitting.ts';
import { type Inhibitor, StayingAwake } from './laptop/staying-awake.ts';
import { Broadcast } from './live/broadcast.ts';
import { followChanges } from './live/following.ts';
import { Lanes } from './messages/lanes.ts';
import { BallotBoxes } from './phones/ballot-boxes.ts';
import { Trials } from './readiness/trials.ts';
import { ROUTES } from './routes.ts';
import type { Services } from './services.ts';
import { SlowWork } from './slow-work/slow-work.ts';
import { startTimers } from './timers/timers.ts';
import { Incoming } from './web-home/home/incoming.ts';
import { Laptops } from './web-home/home/laptops.ts';
import { Uplinks } from './web-home/laptop/uplinks.ts';
import { startWebHome } from './web-home/start.ts';

export interface ServeOptions {
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string;
  /** The addresses and ranges of proxies whose word on a visitor's address is believed. */
  readonly trustProxy?: readonly string[];
  /** A double-click started it, so there is no terminal. */
  readonly isLaunched?: boolean;
  readonly inhibitor?: Inhibitor;
  readonly backstabbr?: string;
  readonly now?: () => number;
}

export interface Running {
  readonly services: Services;
  /** Leaves the store open. */
  stop(): Promise<void>;
}

export async function serve(store: Store, options: ServeOptions): Promise<Running> {
  const { host, port, publicUrl, trustProxy = [], backstabbr = BACKSTABBR, now = Date.now } = options;
  const broadcast = new Broadcast(now);
  const services: Services = {
    store,
    now,
    backstabbr,
    isStaticSite: false,
    publicUrl: publicUrl ?? null,
    address: new PhoneAddress(host, publicUrl ?? null),
    broadcast,
    invitations: new Invitations(),
    votes: new BallotBoxes(store, broadcast),
    pages: new PageCache(now),
    turns: new Turns(),
    notices: new Notices(),
    heldForms: new HeldForms(),
    guessLimit: new GuessLimit(),
    proxies: new Proxies(trustProxy, now),
    slowWork: new SlowWork(),
    faults: new FaultLog(store.folder),
    isLaunched: options.isLaunched ?? false,
    quitting: new Quitting(),
    awake: new StayingAwake(options.inhibitor),
    trials: new Trials(),
    lanes: new Lanes(),
    sendingPatienceMs: 30_000,
    uplinks: new Uplinks(),
    laptops: new Laptops(),
    relaysFor: null,
  };
  followChanges(services);
  backUpAtMilestones(store);
  services.address.chosenIp = await store.settings.get('address-chosen');

  const server = createServer({ IncomingMessage: Incoming }, createApp(services, ROUTES)).listen({
    port,
    host,
    backlog: 2048,
  });
  const close = (): void => {
    services.guessLimit.stop();
    services.broadcast.stop();
    services.awake.release();
    server.close();
    server.closeAllConnections();
  };
  await once(server, 'listening').catch((error: unknown) => {
    close();
    throw error;
  });
  services.address.port = (server.address() as AddressInfo).port;
  await store.backups.resumeCopying();
  const stopWebHome = startWebHome(services, server, ROUTES);
  const stopTimers = await startTimers(services);

  return {
    services,
    async stop(): Promise<void> {
      await stopTimers();
      await stopWebHome();
      close();
    },
  };
}
