// Codes, and what a laptop and a home can and cannot do to each other.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { importArchive } from '../../db/archives.ts';
import { restore } from '../../db/restore.ts';
import { partsOf } from '../../server/web-home/copies.ts';
import { dial, parseHomeAddress } from '../../server/web-home/dial.ts';
import { LINK_VERSION, MOST_COPY_MB } from '../../server/web-home/protocol.ts';
import { bareArchive } from '../../tournament/archive.ts';
import { aTournament } from '../builders.ts';
import { folderWith, scratchFolder, startProduct, topboard } from '../product.ts';
import { TESTER } from '../site.ts';
import {
  caughtUp,
  codeFrom,
  DESK,
  event,
  eventually,
  openInstallation,
  openLaptop,
  openLinked,
  PAGE,
  SLUG,
  unplug,
} from './installations.ts';

const addOther = ({ store }) =>
  importArchive(store, TESTER, bareArchive(aTournament({ slug: 'other' })), false);

test.each([
  ['diplomacy.example.org/t/open', 'https://diplomacy.example.org'],
  [' https://diplomacy.example.org:8443/ ', 'https://diplomacy.example.org:8443'],
  ['http://127.0.0.1:1901', 'http://127.0.0.1:1901'],
  ['http://diplomacy.example.org', null],
  ['http://127.0.0.1.example.org', null],
  ['ftp://localhost', null],
])('the address %s', (typed, origin) => {
  expect(parseHomeAddress(typed).value ?? null).toBe(origin);
});

test('a code works once, soon, and only for what it was made for', async () => {
  const home = await openInstallation(event());
  await addOther(home);
  const [first, second] = [await openLaptop(home, event()), await openLaptop(home)];
  expect((await first.enter(await codeFrom(home, false))).text).toContain(
    'already has a tournament at “test-open”',
  );
  expect((await second.enter(await codeFrom(home, false), 'new')).text).toContain('only adds a tournament');
  const [late, code] = [await codeFrom(home), await codeFrom(home)];
  expect((await second.enter(code, 'other')).text).toContain('is for the tournament “test-open”');
  home.time.ahead = 16 * 60_000;
  expect((await second.enter(late)).text).toContain('has expired');
  home.time.ahead = 0;
  expect((await second.enter(code.toLowerCase())).text).toContain('has taken the tournament');
  for (const laptop of [first, second]) expect((await laptop.enter(code)).text).toContain('has been used');
  expect(Object.keys(await second.names())).toEqual([SLUG]);
});

test('a laptop can touch nothing at the home but its own tournament', async () => {
  const { home, laptop } = await openLinked();
  await addOther(home);
  await unplug(home, laptop);
  const { secret } = await laptop.pairing();
  const open = (slug: string) => dial(home.origin, { slug, secret }, (error) => expect.fail(String(error)));
  expect((await open('other')).problem.code).toBe('unknown-secret');

  const line = (await open(SLUG)).value;
  onTestFinished(() => line.close());
  const { term, mark } = (await line.call('hello', {})).value;
  const holding = await laptop.holding();
  const [theirs] = await home.store.links.held('other');
  const before = [await home.names(), await home.holding(), await home.store.links.of('other')];
  const copy = {
    term,
    base: mark,
    mark,
    isWhole: true,
    voting: { draws: [], awards: {} },
    hallAddress: null,
    handsBack: false,
  };
  const parts = partsOf(holding);
  for (const [change, code] of [
    [{ parts: partsOf({ ...holding, tournament: { ...holding.tournament, name: 7 } }) }, 'bad-copy'],
    [{ parts: partsOf({ ...holding, tournament: { ...holding.tournament, players: [] } }) }, 'bad-copy'],
    [
      {
        parts: partsOf({
          ...holding,
          links: holding.links.with(0, { ...holding.links[0], token: theirs.token }),
        }),
      },
      'link-taken',
    ],
    [{ parts: { ...parts, 'game ../../other/games/b1': '[{}]' } }, 'bad-copy'],
    [{ parts: { ...parts, clocks: '[{"scope":1}]' } }, 'bad-copy'],
    [{ parts, term: term - 1 }, 'overtaken'],
    [{ parts, base: '1 another past' }, 'overtaken'],
  ])
    expect((await line.call('copy', { ...copy, ...change })).problem.code).toBe(code);
  expect([await home.names(), await home.holding(), await home.store.links.of('other')]).toEqual(before);

  const renamed = partsOf({ ...holding, tournament: { ...holding.tournament, slug: 'other', name: 'Mine' } });
  await line.call('copy', { ...copy, parts: renamed });
  expect((await home.store.tournaments.readAll()).map(({ slug, name }) => `${slug} ${name}`).sort()).toEqual([
    'other Test Open',
    'test-open Mine',
  ]);

  const logo = JSON.stringify([randomBytes(MOST_COPY_MB * 2 ** 20).toString('base64')]);
  expect((await line.call('copy', { ...copy, parts: { ...parts, logo } })).problem.code).toBe('oversized');
});

test('a home can reach nothing on the laptop but its own tournament’s guests’ forms', async () => {
  const { home, laptop } = await openLinked();
  await addOther(laptop);
  const before = await laptop.names();
  const pass = (path: string, fields: string) =>
    home.services.laptops.pass(SLUG, { path, fields, language: 'en' });
  for (const [path, fields] of [
    [`${DESK}/players`, '_action=add&name=Intruder'],
    ['/sign-in', '_action=sign-in&passphrase=guess'],
    ['/t/other/register', '_action=register&name=Intruder'],
    [await laptop.pathOf('player', 'p1', 'other'), '_action=preferences&preferences=F'],
  ])
    expect([path, (await pass(path, fields)).problem?.code]).toEqual([path, 'not-passed']);
  expect(await laptop.names()).toEqual(before);
});

test('differing versions get a message that names both', async () => {
  const { home, laptop } = await openLinked();
  // As if the laptop were older: its version is changed on the way.
  const real = URLSearchParams.prototype.get;
  const older = vi.spyOn(URLSearchParams.prototype, 'get').mockImplementation(function (name) {
    return name === 'version' ? '0.0.1' : real.call(this, name);
  });
  onTestFinished(() => older.mockRestore());
  await unplug(home, laptop);
  laptop.wire.mend();
  await eventually([laptop], async () => (await laptop.director.fetch(PAGE)).text).toContain(
    `The web home runs Topboard ${LINK_VERSION}`,
  );
});

test('a program that offers HTTP/2 with each request is still answered', async () => {
  const { origin } = await openInstallation(event());
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  const [reply] = await once(
    get(`${origin}/api/v1/tournaments/${SLUG}`, { headers, agent: false }),
    'response',
  );
  expect(reply.resume().statusCode).toBe(200);
});

test('a stranger gets no connection', async () => {
  const home = await openInstallation();
  const socket = new WebSocket(`${home.origin.replace('http', 'ws')}/web-home`);
  expect(String(await new Promise((resolve) => socket.on('error', resolve)))).toContain('403');
});

test.each(['keep', 'remove'])(
  'ending the link can %s the copy, also if the home is told only later',
  async (copy) => {
    const { home, laptop } = await openLinked();
    await unplug(home, laptop);
    await laptop.director.submit(PAGE, 'end-link', { copy });
    expect((await laptop.register('Ada Alone')).status).toBe(200);
    laptop.wire.mend();
    await eventually([laptop], () => laptop.pairing()).toBeUndefined();
    const { status, text } = await home.anyone.fetch(`/t/${SLUG}/players`);
    expect([status, /no longer updated.*Ada Alone/.test(text)]).toEqual(
      copy === 'keep' ? [200, true] : [404, false],
    );
  },
);

test('a revoked secret leaves the laptop working alone, and says so', async () => {
  const { home, laptop } = await openLinked();
  await home.director.submit(PAGE, 'revoke', { copy: 'keep' });
  await laptop.register('Ada Alone');
  await eventually([laptop], async () => (await laptop.director.fetch(DESK)).text).toContain(
    'has ended this link',
  );
  expect((await home.names())[SLUG]).not.toContain('Ada Alone');
  expect((await laptop.director.fetch(`${DESK}/players/p1`)).text).toContain(`${laptop.origin}/go`);
  expect((await laptop.director.fetch(PAGE)).text).not.toMatch(/Hand it back|keeps trying/);
  expect((await home.anyone.submit(await home.pathOf('table', 'b1'), 'call')).status).toBe(409);
});

test('no restore at the home brings a revoked secret back', async () => {
  const { home, laptop } = await openLinked();
  const backup = await home.store.backups.asBytes();
  await home.director.submit(PAGE, 'revoke', { copy: 'remove' });
  await restore(home.store, backup);
  const { secret } = await laptop.pairing();
  expect((await dial(home.origin, { slug: SLUG, secret }, () => {})).problem?.code).toBe('unknown-secret');
});

test('QR codes carry the home’s address, unless the director turns that off', async () => {
  const { laptop } = await openLinked();
  const shown = async () => (await laptop.director.fetch(`${DESK}/players/p1`)).text;
  expect(await shown()).toContain(`${laptop.wire.origin}/go`);
  await laptop.director.submit(PAGE, 'paper', { onPaper: [] });
  await caughtUp(laptop);
  expect(await shown()).toContain(`${laptop.origin}/go`);
});

test('by command, with both servers already running', async () => {
  const [homeFolder, laptopFolder] = [scratchFolder(), folderWith(event())];
  const [home] = [await startProduct(homeFolder), await startProduct(laptopFolder)];
  const origin = `http://127.0.0.1:${home.port}`;
  const { stdout: code } = topboard(['pair', '--data', homeFolder]);
  expect(code).toMatch(/^\w{4}-\w{4}-\w{4}\n$/);
  const link = () => topboard(['link', SLUG, '--to', origin, '--code', code.trim(), '--data', laptopFolder]);
  expect(link()).toMatchObject({ status: 0, stdout: '' });
  expect(link()).toMatchObject({ status: 1, stderr: expect.stringContaining('has been used') });
  expect(topboard(['pair', SLUG, '--data', homeFolder]).stderr).toContain('A laptop already holds');
  await expect
    .poll(async () => (await fetch(`${origin}/t/${SLUG}`)).headers.has('x-copy-as-of'), { timeout: 20_000 })
    .toBe(false);
  const exported = (folder: string) => topboard(['export', SLUG, '--data', folder]).stdout;
  expect(exported(homeFolder)).toBe(exported(laptopFolder));
});
