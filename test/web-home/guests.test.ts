// What players, tables and spectators can do at a web home.
import { expect, test, vi } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { formatCode } from '../../db/links.ts';
import { ROUTES } from '../../server/routes.ts';
import { DEFAULT_RULES } from '../../tournament/rules.ts';
import { aBoard, aTournament } from '../builders.ts';
import { crawl, resultFields } from '../site.ts';
import { caughtUp, DESK, event, LEVEL, openLinked, SITE, SLUG, unplug } from './installations.ts';

const REPORT = {
  year: 1904,
  ...Object.fromEntries(Object.entries(LEVEL).map(([id, n]) => [`count.${id}`, n])),
};

test.each(['live', 'frozen', 'hidden'])(
  'with results %s, every public page is the laptop’s own',
  async (secrecy) => {
    const { home, laptop } = await openLinked(event({ secrecy }));
    await laptop.director.submit(`${DESK}/boards/b1`, 'result', resultFields(1907, [18, 4, 4, 4, 2, 1, 1]));
    await laptop.anyone.submit(await laptop.pathOf('recorder', 'b2'), 'orders', {
      'orders.france': 'A Par - Bur',
      adjudicate: 'yes',
    });
    await laptop.director.submit(`${DESK}/screens`, 'show-0', { show: 'standings' });
    await caughtUp(laptop);
    expect(await home.holding()).toEqual(await laptop.holding());
    const pages = await crawl(
      laptop.anyone,
      SITE,
      (path) => path.startsWith(SITE) && !path.includes('/paper/'),
    );
    const others = [
      `${SITE}/screens/main`,
      `/api/v1/tournaments/${SLUG}/standings`,
      await laptop.pathOf('player', 'p1'),
    ];
    for (const path of [...pages.map((page) => page.path), ...others])
      expect([path, (await home.anyone.fetch(path)).text]).toEqual([
        path,
        (await laptop.anyone.fetch(path)).text,
      ]);
  },
);

test('a form is saved by the laptop, once, and the page that answers shows it', async () => {
  const { home, laptop } = await openLinked();
  const table = await home.pathOf('table', 'b1');
  const send = await home.anyone.open(table, 'report');
  for (const page of [await send(REPORT), await send(REPORT)])
    expect(page.text).toContain('Withdraw this report');
  expect((await laptop.stored()).reports).toHaveLength(1);

  const refused = await home.anyone
    .speaking('fr')
    .submit(table, 'report', { ...REPORT, year: 1905, 'count.france': 30 });
  expect([
    refused.status,
    formsOn(refused.html)
      .find(({ key }) => key === 'report')
      .fields.get('count.france'),
  ]).toEqual([422, '30']);
  const inHall = await laptop.anyone
    .speaking('fr')
    .submit(table, 'report', { ...REPORT, year: 1905, 'count.france': 30 });
  expect(refused.text).toBe(inHall.text);

  const checkedIn = await home.anyone.submit(await home.pathOf('player', 'p1'), 'check-in', {
    answer: 'playing',
  });
  expect(checkedIn.text).toContain('You are playing.');
  const signedUp = await home.anyone.submit(`${SITE}/register`, 'register', { name: 'Pia Late' });
  expect([signedUp.path.slice(0, 3), signedUp.text]).toEqual([
    '/p/',
    expect.stringContaining('not approved your registration'),
  ]);
});

test('a finalist picks a power there', async () => {
  const final = {
    rounds: [
      {
        boards: [
          aBoard({ centres: { 1907: { ...LEVEL, austria: 3, england: 6 } }, ending: { type: 'time' } }),
        ],
      },
      {},
    ],
  };
  const { home, laptop } = await openLinked(
    aTournament({ ...final, rules: { topBoard: { decides: 1, method: 'seed-order' } } }),
  );
  await laptop.director.submit(`${DESK}/top-board`, 'confirm');
  await caughtUp(laptop);
  await home.anyone.submit(await home.pathOf('player', 'p2'), 'pick', { power: 'italy' });
  expect((await laptop.stored()).rounds[1].boards[0].seats).toContainEqual(
    expect.objectContaining({ player: 'p2', power: 'italy' }),
  );
});

test('ballots pass through, and the home knows only who has voted', async () => {
  const awards = [{ id: 'w1', name: 'Best stab', power: null, winners: [], voting: true }];
  const { home, laptop } = await openLinked(event({}, { awards }));
  const pageOf = (seat: number) => home.pathOf('player', `p${seat}`);
  await home.anyone.submit(await home.pathOf('table', 'b1'), 'propose');
  const { text } = await home.anyone.submit(await pageOf(1), 'vote-b1', { no: 'no' });
  expect(text).toMatch(/Your vote has been received.*Yet to vote: Player 2/);
  expect(home.services.votes.on((await home.holding()).tournament, 'b1').vote.tally).toEqual({
    vetoes: 0,
    centresInFavour: 0,
    against: [],
  });
  await home.restart();
  await laptop.anyone.submit(await pageOf(2), 'vote-b1', { yes: 'yes' });
  await caughtUp(laptop);
  for (const seat of [3, 4, 5, 6, 7]) await home.anyone.submit(await pageOf(seat), 'vote-b1', { yes: 'yes' });
  expect((await home.holding()).tournament.rounds[0].boards[0].votes).toMatchObject([{ passed: false }]);

  expect(
    (await home.anyone.submit(await pageOf(1), 'award-vote-w1', { award: 'w1', nominee: 'p2' })).text,
  ).toContain('You have voted.');
  const poll = { tournament: SLUG, award: 'w1' };
  expect([
    (await laptop.store.ballots.tally(poll)).size,
    (await home.store.ballots.tally(poll)).size,
  ]).toEqual([1, 0]);
});

test('a vote by name says so at the home, which learns the names only with the outcome', async () => {
  const { home, laptop } = await openLinked(event({ votes: { ...DEFAULT_RULES.votes, openAfter: 0 } }));
  const vote = async (seat, answer) =>
    home.anyone.submit(await home.pathOf('player', `p${seat}`), 'vote-b1', { [answer]: answer });
  await home.anyone.submit(await home.pathOf('table', 'b1'), 'propose');
  expect((await vote(1, 'no')).text).toContain('This vote is not secret');
  expect(home.services.votes.on((await home.holding()).tournament, 'b1').vote.tally.against).toEqual([]);
  for (const seat of [2, 3, 4, 5, 6, 7]) await vote(seat, 'yes');
  await caughtUp(laptop);
  expect((await home.holding()).tournament.rounds[0].boards[0].votes[0].ballots.against).toEqual(['austria']);
});

test('with the laptop away, pages give their age and the way in the hall, and a form keeps what was typed', async () => {
  const { home, laptop } = await openLinked();
  vi.spyOn(laptop.services.address, 'current').mockReturnValue('http://192.0.2.5:1901');
  await laptop.register('Ada Last');
  await caughtUp(laptop);
  await unplug(home, laptop);
  await home.restart();
  home.time.ahead = 12.5 * 60_000;
  await expect
    .poll(async () => (await home.anyone.fetch(`${SITE}/players`)).text)
    .toMatch(/laptop is away.*This page is 12 minutes old.*192\.0\.2\.5:1901.*Ada Last/);
  expect((await home.anyone.fetch(`/api/v1/tournaments/${SLUG}`)).headers.has('x-copy-as-of')).toBe(true);
  const { code } = await home.store.links.find({ kind: 'table', holder: 'b1' });
  const refused = await home.anyone.submit(await home.pathOf('table', 'b1'), 'report', {
    ...REPORT,
    year: 1911,
  });
  expect(refused.text).toMatch(
    new RegExp(`192.0.2.5:1901/go and type ${formatCode(code)}.*nothing was saved`),
  );
  expect(refused.html).toContain('value="1911"');
  expect((await laptop.director.fetch(`${DESK}/players`)).text).toContain('The web home is not up to date');

  home.time.ahead = 0;
  await laptop.register('Bo Offline');
  laptop.wire.mend();
  await caughtUp(laptop);
  const { text } = await home.anyone.fetch(`${SITE}/players`);
  expect([text.includes('Bo Offline'), text.includes('away'), (await laptop.stored()).reports]).toEqual([
    true,
    false,
    [],
  ]);
  expect((await laptop.director.fetch(`${DESK}/players`)).text).toContain('The web home is up to date.');
});

test('a private page says so, offers the public one, and is kept from search engines, until it is revoked', async () => {
  const { home, laptop } = await openLinked();
  const path = await home.pathOf('player', 'p3');
  const { html, headers } = await home.anyone.fetch(path);
  expect(html).toMatch(new RegExp(`This page is private.*href="${SITE}/players/p3"`));
  expect(headers.get('x-robots-tag')).toContain('noindex');
  await laptop.director.submit(`${DESK}/players/p3`, 'revoke-player', { kind: 'player' });
  await caughtUp(laptop);
  expect([
    (await home.anyone.fetch(path)).status,
    (await home.anyone.fetch(await laptop.pathOf('player', 'p3'))).status,
  ]).toEqual([404, 200]);
});

test('no form of the director’s, and no token, changes a tournament where it is not held', async () => {
  const { home, laptop } = await openLinked();
  const pages = await crawl(
    home.director,
    DESK,
    // Mail settings and the outbox are the installation's own.
    (path) =>
      path.startsWith(DESK) && !/web-home|messages|outbox|accounts|print|files\/|ready|report$/.test(path),
  );
  const statuses = new Set();
  for (const { path, html, text } of pages.filter((page) => page.status === 200)) {
    expect(text).toContain('A laptop holds this tournament');
    for (const { to, fields } of formsOn(html).filter(
      ({ key, fields }) => !/^(sign-out|read|print(-.+)?)$/.test(key) && !fields.has('_preview'),
    ))
      statuses.add(
        (await home.director.post(to || path, fields)).status === 409
          ? 409
          : `${path} ${fields.get('_action')}`,
      );
  }
  expect([...statuses]).toEqual([409]);
  const token = await home.store.apiTokens.issue(SLUG, 'Tool');
  const { path } = ROUTES.find(({ access, path }) => access === 'api-token' && path.endsWith('/result'));
  const posted = await home.anyone.fetch(path.replace(':slug', SLUG).replace(/:\w+/, '1-1'), {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ centres: { 1904: LEVEL } }),
  });
  expect(posted.text).toContain('A laptop holds this tournament');
  expect(await home.holding()).toEqual(await laptop.holding());
});
