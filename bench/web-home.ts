// A laptop linked to a web home, with the internet between them counted and able to hang.

import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { issuePairingCode } from '../db/pairing-codes.ts';
import { openStore } from '../db/store.ts';
import { linkToHome } from '../server/web-home/laptop/linking.ts';
import { newTournament } from '../tournament/tournament.ts';
import { type Figure, median, milliseconds } from './figures.ts';
import { inventedEvent } from './invented-event.ts';
import { OpenPage, timeToShow } from './open-page.ts';
import { countsPoster, type Prepared, postCentres, prepare, Server, textOf } from './product.ts';
import { LEVEL_COUNTS } from './room-event.ts';

const SAVES = 60;
const BETWEEN_SAVES_MS = 130;
const YEARS_TIMED = [1911, 1912, 1913, 1914, 1915];
const SPECTATORS = 1000;
const ROUND = '/t/invented/rounds/5';
/** A ping and a receipt are far smaller than any form, and a form is all that a home can ask of a laptop. */
const LARGEST_RECEIPT = 80;

interface Internet {
  readonly address: string;
  isHanging: boolean;
  /** Of what the home sends. */
  requests: number;
  close(): void;
}

export async function* webHome(): AsyncGenerator<Figure> {
  const event = inventedEvent(1);
  const [linked, unlinked, atHome] = [
    await prepare(event),
    await prepare(event),
    await prepare(newTournament('other', 'Other')),
  ];
  const home = await Server.ofProduct(atHome);
  const internet = await openInternet(home.port);
  await link(linked, atHome, internet.address);
  const [laptop, alone] = [await Server.ofProduct(linked), await Server.ofProduct(unlinked)];
  await sleep(2000);

  const times: number[] = [];
  for (const year of YEARS_TIMED) {
    times.push(
      await milliseconds(async () => {
        await postCentres(laptop, linked, '5-2', { [year]: LEVEL_COUNTS });
        while (!textOf(await home.ask(ROUND)).includes(` ${year}`)) await sleep(10);
      }),
    );
  }
  yield {
    what: `Web home: a new result shows, slowest of ${times.length}`,
    value: Math.max(...times),
    unit: 'ms',
    atMost: 1000,
  };

  const pages: OpenPage[] = [];
  internet.requests = 0;
  while (pages.length < SPECTATORS) pages.push((await OpenPage.at(home, ROUND)).follow());
  await timeToShow(pages, ' 1916', () => postCentres(laptop, linked, '5-2', { 1916: LEVEL_COUNTS }));
  for (const page of pages) page.close();
  yield {
    what: `Web home: ${SPECTATORS} spectators’ requests to the laptop`,
    value: internet.requests,
    unit: 'requests',
    atMost: 0,
  };

  const savers = [countsPoster(laptop, linked, '5-1', 1904), countsPoster(alone, unlinked, '5-1', 1904)];
  await timeSaves(savers);
  for (const isHanging of [false, true]) {
    internet.isHanging = isHanging;
    const [ours = 0, theirs = 0] = await timeSaves(savers);
    yield {
      what: `Web home${isHanging ? ' hanging' : ''}: a save, against unlinked`,
      value: ours / theirs,
      unit: 'times',
      atMost: 1.2,
      note: `${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms`,
    };
  }
  await Promise.all([laptop.stop(), alone.stop(), home.stop()]);
  internet.close();
}

/** By turns, so that both meet the same noise. */
async function timeSaves(savers: readonly (() => Promise<void>)[]): Promise<number[]> {
  const times = savers.map((): number[] => []);
  for (let turn = 0; turn < SAVES; turn++) {
    for (const [index, save] of savers.entries()) {
      await sleep(BETWEEN_SAVES_MS * (0.5 + Math.random()));
      times[index]?.push(await milliseconds(save));
    }
  }
  return times.map(median);
}

async function link(laptop: Prepared, home: Prepared, address: string): Promise<void> {
  const [ours, theirs] = [await openStore(laptop.folder), await openStore(home.folder)];
  const code = await issuePairingCode(theirs.database, null, Date.now());
  const linked = await linkToHome(ours, { slug: 'invented', address, code });
  await Promise.all([ours.close(), theirs.close()]);
  if (!linked.ok) throw new Error(linked.problem.code);
}

async function openInternet(port: number): Promise<Internet> {
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    near.on('data', (chunk) => internet.isHanging || far.write(chunk));
    far.on('data', (chunk) => {
      if (chunk.length > LARGEST_RECEIPT) internet.requests++;
      if (!internet.isHanging) near.write(chunk);
    });
    for (const socket of [near, far])
      socket.on('error', () => {}).on('close', () => [near.destroy(), far.destroy()]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const internet: Internet = { address, isHanging: false, requests: 0, close: () => server.close() };
  return internet;
}
