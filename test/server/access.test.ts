import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { formatCode } from '../../db/links.ts';
import { latestRevision } from '../../db/log.ts';
import { SIGN_IN_LIFETIME_MS } from '../../db/sign-ins.ts';
import { WRONG_GUESSES } from '../../server/entrance/guess-limit.ts';
import { ROUTES } from '../../server/routes.ts';
import { aBoard, aTournament, ids } from '../builders.ts';
import { openSite, TESTER, Visitor } from '../site.ts';
import { openLinked } from '../web-home/installations.ts';

const event = () =>
  aTournament({
    players: 14,
    rounds: [{ boards: [aBoard(), aBoard({ id: 'b2', name: '1-2', players: ids(8, 14) })] }],
  });

const PARAMETERS: Record<string, string> = {
  slug: 'test-open',
  round: '1',
  board: 'b1',
  player: 'p1',
  name: '1-1',
  document: 'ballots',
  table: 'players',
  system: 'carnage',
};

/** Written out here, apart from the routes, so that a route which declares the wrong access fails. */
function accessOf({ method, path }: (typeof ROUTES)[number]) {
  if (
    /^\/director\/(sign-out|t\/:slug\/(events|results|rounds|rounds\/:round|rounds\/:round\/roll-call|boards\/:board(\/centres)?))$/.test(
      path,
    )
  )
    return 'assistant';
  if (path.startsWith('/director')) return 'director';
  if (path.startsWith('/api/') && method === 'post') return 'api-token';
  const page = path.replace(/\/(events|sign-up|mail)$/, '');
  return { '/p/:token': 'player', '/b/:token': 'table', '/r/:token': 'recorder' }[page] ?? 'public';
}

describe('every route', () => {
  test('declares the access that its address promises', () => {
    expect(ROUTES.map(({ path, access }) => [path, access])).toEqual(
      ROUTES.map((route) => [route.path, accessOf(route)]),
    );
  });

  const atWebHome = async () => {
    const { home } = await openLinked(event());
    return { ...home, link: home.pathOf, assistant: (of = 'test-open') => home.assistant(of) };
  };

  test.each([
    ['on a laptop', () => openSite(event())],
    ['at a web home', atWebHome],
  ])('%s admits only whom it should, and no GET writes', async (_, open) => {
    const site = await open();
    await site.store.tournaments.create(TESTER, {
      command: 'create',
      summary: 'Created',
      tournament: aTournament({ slug: 'other' }),
    });
    const token = async (kind: 'player' | 'table' | 'recorder', holder: string) =>
      (await site.link(kind, holder)).slice(3);
    const bearer = async (slug: string) =>
      new Visitor(site.origin, { authorization: `Bearer ${await site.store.apiTokens.issue(slug, 'Tool')}` });
    const callers = [
      { may: [], visitor: site.anyone, token: 'made-up' },
      { may: ['player'], visitor: site.anyone, token: await token('player', 'p8') },
      { may: ['table'], visitor: site.anyone, token: await token('table', 'b2') },
      { may: ['recorder'], visitor: site.anyone, token: await token('recorder', 'b2') },
      { may: ['api-token'], visitor: await bearer('test-open'), token: 'made-up' },
      { may: [], visitor: await bearer('other'), token: 'made-up' },
      { may: [], visitor: await site.assistant('other'), token: 'made-up' },
      { may: ['assistant'], visitor: await site.assistant(), token: 'made-up' },
      { may: ['assistant', 'director'], visitor: site.director, token: 'made-up' },
    ];
    const revision = await latestRevision(site.store.database);
    for (const route of ROUTES.filter(
      ({ access, path }) => access !== 'public' && path !== '/director/sign-out',
    )) {
      for (const { may, visitor, token } of callers) {
        const path = route.path.replace(/:(\w+)/g, (_, name) =>
          name === 'token' ? token : (PARAMETERS[name] ?? 'x'),
        );
        const { status, headers, text } = await visitor.fetch(`${path}?once`, {
          method: route.method.toUpperCase(),
        });
        const isTurnedAway =
          status === 401 ||
          /Only the director can do this|link is not in use/.test(text) ||
          Boolean(headers.get('location')?.startsWith('/sign-in'));
        expect([route.method, path, may, !isTurnedAway]).toEqual([
          route.method,
          path,
          may,
          may.includes(route.access),
        ]);
        expect(status).toBeLessThan(500);
      }
    }
    expect(await latestRevision(site.store.database)).toBe(revision);
  });
});

describe('a signed-in form', () => {
  test('needs its token, and must come from our own page', async () => {
    const { director, desk, stored } = await openSite(event());
    const fields = formsOn((await director.fetch(`${desk}/players`)).html).find(({ key }) => key === 'add')
      ?.fields as URLSearchParams;
    fields.set('name', 'Intruder');
    expect((await director.post(`${desk}/players`, fields, { _csrf: 'wrong' })).status).toBe(403);
    expect(
      (
        await director.fetch(`${desk}/players`, {
          method: 'POST',
          body: fields,
          headers: { origin: 'http://elsewhere.example' },
        })
      ).status,
    ).toBe(403);
    expect((await stored()).players).toHaveLength(14);
  });

  test('from an assistant cannot do the director’s part of a shared page', async () => {
    const { assistant, desk, stored } = await openSite(event());
    const helper = await assistant();
    const fields = formsOn((await helper.fetch(`${desk}/rounds/1/roll-call`)).html)[0]
      ?.fields as URLSearchParams;
    for (const [path, action] of [
      ['rounds/1', 'withdraw'],
      ['rounds/1', 'redraw'],
      ['rounds', 'add'],
    ]) {
      expect((await helper.post(`${desk}/${path}`, fields, { _action: action ?? '' })).status).toBe(403);
    }
    expect((await stored()).rounds).toMatchObject([{ state: 'released' }]);
  });
});

test('a table’s link reaches its own board alone, and stops when it is replaced', async () => {
  const { anyone, director, link, desk, stored } = await openSite(event());
  const other = await link('table', 'b2');
  await anyone.submit(other, 'call', { board: 'b1' });
  expect((await stored()).rounds[0]?.boards.map((board) => board.callsDirector)).toEqual([false, true]);
  await director.submit(`${desk}/boards/b2/links`, 'revoke-table', { kind: 'table' });
  expect([
    (await anyone.fetch(other)).status,
    (await anyone.fetch(await link('table', 'b2'))).status,
  ]).toEqual([404, 200]);
});

test.each([
  ['rebinding.example', 421],
  ['192.168.1.20:1901', 200],
  ['laptop.local', 200],
])('under the name %s, even a cached page answers %i', async (host, expected) => {
  const { anyone, origin, site } = await openSite(event());
  await anyone.fetch(site);
  const status = await new Promise((resolve) =>
    request(origin + site, { headers: { host } }, (reply) => resolve(reply.resume().statusCode)).end(),
  );
  expect(status).toBe(expected);
});

describe('signing in', () => {
  async function withPassphrase() {
    const site = await openSite(event());
    const setup = `/setup/${await site.store.signIns.offerSetup()}`;
    const laptop = new Visitor(site.origin);
    await laptop.submit(setup, 'set-passphrase', {
      passphrase: 'three long words',
      again: 'three long words',
    });
    return { ...site, setup, laptop };
  }

  test('the first link works once, and only a hash is stored', async () => {
    const { anyone, laptop, setup, store } = await withPassphrase();
    expect([(await laptop.fetch('/director')).status, (await anyone.fetch(setup)).status]).toEqual([
      200, 404,
    ]);
    expect(await store.settings.get('passphrase')).toMatch(/^scrypt:\d+:[\w-]+:[\w-]+$/);
  });

  test('a sign-in expires, and never leads to another site', async () => {
    const { anyone, time } = await withPassphrase();
    expect(
      (
        await anyone.submit('/sign-in?next=//elsewhere.example', 'sign-in', {
          passphrase: 'three long words',
        })
      ).path,
    ).toBe('/director');
    time.ahead = SIGN_IN_LIFETIME_MS + 1000;
    expect((await anyone.fetch('/director')).status).toBe(303);
  });

  test('guessing at the passphrase is stopped, and the room’s codes go on working', async () => {
    const { anyone, store } = await withPassphrase();
    const guess = await anyone.open('/sign-in', 'sign-in');
    for (let tries = 0; tries < WRONG_GUESSES.passphrase; tries++)
      expect((await guess({ passphrase: 'wrong' })).status).toBe(422);
    expect((await guess({ passphrase: 'three long words' })).status).toBe(429);
    const enter = await anyone.open('/go', 'code');
    const code = formatCode(
      (await store.links.find({ kind: 'player', holder: 'p3' }))?.code ?? '',
    ).toLowerCase();
    for (let phone = 0; phone <= WRONG_GUESSES.code; phone++)
      expect((await enter({ code })).path).toMatch(/^\/p\//);
  });

  test('an assistant’s code works once, for ten minutes', async () => {
    const { director, desk, origin, time } = await openSite(event());
    const invite = async (name: string) =>
      [
        ...(await director.submit(`${desk}/room`, 'invite', { name })).html.matchAll(
          /class="code">([\w-]+)/g,
        ),
      ].at(-1)?.[1] ?? '';
    const enter = async (code: string) => (await new Visitor(origin).submit('/go', 'code', { code })).path;
    const [first, second] = [await invite('One'), await invite('Two')];
    expect([await enter(first), await enter(first)]).toEqual([`${desk}/rounds`, '/go']);
    time.ahead = 11 * 60_000;
    expect(await enter(second)).toBe('/go');
  });
});

test('a stranger cannot send a large body, and pages carry a strict policy that suits plain HTTP', async () => {
  const { anyone, site } = await openSite(event());
  expect(
    (await anyone.fetch('/go', { method: 'POST', body: new URLSearchParams({ code: 'x'.repeat(100_000) }) }))
      .status,
  ).toBe(413);
  const { headers } = await anyone.fetch(site);
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self'/);
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure/);
  expect(headers.has('strict-transport-security')).toBe(false);
});
