import { get } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { STREAM_LIMITS } from '../../server/live/broadcast.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { openSite, resultFields, type Site } from '../site.ts';
import { expectPagesTold, markOf } from './live-watch.ts';

const LEVEL = counts(4, 5, 5, 5, 5, 5, 5);
const REPORT = {
  year: 1904,
  ...Object.fromEntries(Object.entries(LEVEL).map(([id, n]) => [`count.${id}`, n])),
};

const event = (rules = {}) =>
  aTournament({
    players: 14,
    rules,
    rounds: [
      {
        boards: [
          aBoard({ centres: { 1903: LEVEL } }),
          aBoard({ id: 'b2', name: '1-2', players: ids(8, 14) }),
        ],
      },
      { state: 'roll-call' },
    ],
  });

async function pagesOf({ site, link }: Site) {
  return {
    player: await link('player', 'p1'),
    neighbour: await link('player', 'p2'),
    table: await link('table', 'b1'),
    board: `${site}/boards/1-1`,
    outsider: await link('player', 'p8'),
    otherTable: await link('table', 'b2'),
    standings: `${site}/standings`,
  };
}

const CHANGES = {
  report: async ({ anyone, link }: Site) => anyone.submit(await link('table', 'b1'), 'report', REPORT),
  result: ({ director, desk }: Site) =>
    director.submit(`${desk}/boards/b1`, 'result', resultFields(1905, [6, 3, 5, 5, 5, 5, 5])),
  proposal: async ({ anyone, link }: Site) => anyone.submit(await link('table', 'b1'), 'propose'),
  checkIn: async ({ anyone, link }: Site) =>
    anyone.submit(await link('player', 'p1'), 'check-in', { answer: 'playing' }),
  orders: async ({ anyone, link }: Site) =>
    anyone.submit(await link('recorder', 'b1'), 'orders', { 'orders.france': 'A Par - Bur' }),
  name: ({ director, desk }: Site) => director.submit(`${desk}/event`, 'details', { name: 'Other Open' }),
  clock: ({ director, desk }: Site) => director.submit(`${desk}/clock`, 'create'),
};

async function whoIsTold(site: Site, change: () => Promise<{ status: number }>) {
  const pages = Object.entries(await pagesOf(site));
  const stamps = () =>
    Promise.all(pages.map(async ([, path]) => (await markOf(site, path)).stamp.split('.')));
  const before = await stamps();
  const paths = pages.map(([, path]) => path);
  await expectPagesTold(site, paths, async () => expect((await change()).status).toBe(200));
  const after = await stamps();
  const moved = (part: number) =>
    pages.filter((_, at) => before[at][part] !== after[at][part]).map(([name]) => name);
  return [
    moved(1).join(' '),
    moved(2)
      .filter((name) => !moved(1).includes(name))
      .join(' '),
  ];
}

const OWN = 'player neighbour table';

describe('who hears at once, and who in turn', () => {
  test.each([
    ['report', 'live', OWN, ''],
    ['result', 'live', `${OWN} board`, 'outsider standings'],
    ['result', 'frozen', OWN, ''],
    ['result', 'hidden', OWN, ''],
    ['proposal', 'live', OWN, ''],
    ['checkIn', 'live', 'player', ''],
    ['orders', 'live', '', ''],
    ['name', 'live', '', `${OWN} board outsider otherTable standings`],
    ['clock', 'live', `${OWN} board outsider otherTable standings`, ''],
  ])('%s, with results %s', async (change, secrecy, atOnce, inTurn) => {
    const site = await openSite(event({ secrecy }));
    expect(await whoIsTold(site, () => CHANGES[change](site))).toEqual([atOnce, inTurn]);
  });

  test('nobody outside a board can tell when a ballot is cast', async () => {
    const site = await openSite(event());
    await CHANGES.proposal(site);
    const vote = async () => site.anyone.submit(await site.link('player', 'p1'), 'vote-b1', { yes: 'yes' });
    expect(await whoIsTold(site, vote)).toEqual([OWN, '']);
  });
});

test('a page that would be the same is not sent again, though its forms’ token is new', async () => {
  const site = await openSite(event());
  const { player } = await pagesOf(site);
  const headers = { 'if-none-match': `"${(await markOf(site, player)).version}"` };
  expect((await site.anyone.fetch(player, { headers })).status).toBe(304);
  await CHANGES.checkIn(site);
  expect((await site.anyone.fetch(player, { headers })).text).toContain('You are playing.');
});

test('a query neither gets past the cache nor into it', async () => {
  const { anyone, site, store } = await openSite(event());
  const first = await anyone.fetch(`${site}/standings?fbclid=planted`);
  const read = vi.spyOn(store.tournaments, 'read');
  for (const query of ['', '?a=1', '?notice=made-up'])
    expect((await anyone.fetch(`${site}/standings${query}`)).html).toBe(first.html);
  expect(read).not.toHaveBeenCalled();
  expect(first.html).not.toContain('planted');
});

test('a blank form is made once, whatever is played meanwhile', async () => {
  const site = await openSite(event());
  const made = vi.spyOn(site.services.slowWork, 'runForGuest');
  const ask = (query: string) => site.anyone.fetch(`${site.site}/paper/conference-map${query}`);
  const [first] = await Promise.all([ask(''), ask('?again')]);
  await CHANGES.result(site);
  expect((await ask('?later')).bytes).toEqual(first.bytes);
  expect([first.html.slice(0, 4), made.mock.calls.length]).toEqual(['%PDF', 1]);
}, 60_000);

test('the director’s slow work goes before a guest’s that has begun, which is still done', async () => {
  const { anyone, director, site, desk, services } = await openSite(event());
  const begun = vi.spyOn(services.slowWork, 'runForGuest');
  const order: string[] = [];
  const guest = anyone.fetch(`${site}/paper/order-pads`).then(({ status }) => order.push(`guest ${status}`));
  await expect.poll(() => begun.mock.calls.length, { interval: 5 }).toBe(1);
  order.push(`director ${(await director.fetch(`${desk}/print/score-sheets?round=1`)).status}`);
  await guest;
  expect(order).toEqual(['director 200', 'guest 200']);
}, 60_000);

describe('streams', () => {
  function listen(address: string) {
    return new Promise<{ status?: number; stamps: string[]; isClosed: boolean }>((resolve) => {
      const request = get(address, { agent: false }, (reply) => {
        const heard = { status: reply.statusCode, stamps: [] as string[], isClosed: false };
        reply.on('data', (chunk) => heard.stamps.push(String(chunk).split(' ')[1]));
        reply.on('error', () => {}).on('close', () => Object.assign(heard, { isClosed: true }));
        resolve(heard);
      });
      onTestFinished(() => void request.on('error', () => {}).destroy());
    });
  }

  test('carry the stamp that the page now has, and so does a poll', async () => {
    const site = await openSite(event());
    const { outsider } = await pagesOf(site);
    const heard = await listen(`${site.origin}${outsider}/events`);
    await CHANGES.result(site);
    const { stamp } = await markOf(site, outsider);
    await expect.poll(() => heard.stamps.at(-1)).toBe(stamp);
    expect(heard.stamps[0]).not.toBe(stamp);
    expect(JSON.parse((await site.anyone.fetch(`${outsider}/events?once`)).html)).toContain(stamp);
  });

  test('one link cannot take them all, and may still poll', async () => {
    const site = await openSite(event());
    const { player, neighbour } = await pagesOf(site);
    const statusOf = async (path: string) => (await listen(`${site.origin}${path}`)).status;
    for (let open = 0; open < STREAM_LIMITS.oneLink; open++)
      expect(await statusOf(`${player}/events`)).toBe(200);
    const asked = [`${player}/events`, `${player}/events?once`, `${neighbour}/events`, `${site.site}/events`];
    expect(await Promise.all(asked.map(statusOf))).toEqual([503, 200, 200, 200]);
  });

  test('end when their link is replaced', async () => {
    const { origin, link, director, desk } = await openSite(event());
    const heard = await listen(`${origin}${await link('table', 'b1')}/events`);
    await director.submit(`${desk}/boards/b1/links`, 'revoke-table', { kind: 'table' });
    await expect.poll(() => heard.isClosed).toBe(true);
  });
});
