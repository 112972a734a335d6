import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { connect } from '../../db/database.ts';
import { readGame } from '../../db/games.ts';
import { journalSubject } from '../../db/journal.ts';
import { ROUTES } from '../../server/routes.ts';
import type { Secrecy } from '../../tournament/rules.ts';
import { bestOf } from '../../tournament/setup/common-totals.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { readPdf } from '../print/reading.ts';
import { openSite, type Visitor } from '../site.ts';

/** Two events that differ only in what should be secret. Whatever differs between their pages has leaked. */
function world(secrecy: Secrecy, isOther: boolean) {
  const differing = isOther ? counts(1, 2, 3, 4, 5, 6, 13) : counts(0, 16, 0, 9, 4, 3, 2);
  const finished = secrecy === 'hidden' ? differing : counts(5, 5, 5, 5, 5, 5, 4);
  const overridden = aBoard({ id: 'b3', name: '2-2', players: ids(8, 14), centres: { 1903: differing } });
  return aTournament({
    rules: {
      secrecy,
      topBoard: { decides: 1, method: 'french' },
      rankings: [
        { id: 'best', name: 'Best round', total: bestOf(1), tieBreaks: null, throughRound: null, awarded: 1 },
      ],
    },
    players: ids(1, 14).map((id) => ({
      email: `${id}-${isOther}@example.org`,
      paid: isOther,
      handicap: id === 'p9' && isOther ? 50 : 0,
    })),
    apart: isOther ? [['p1', 'p9']] : [],
    teams: [{ id: 't1', name: 'Northerners', players: ['p2', 'p7'] }],
    awards: [
      { id: 'award-stab', name: 'Best stab', power: null, winners: [isOther ? 'p1' : 'p2'], voting: false },
    ],
    rounds: [
      { teamRound: true, boards: [aBoard({ centres: { 1907: finished }, ending: { type: 'time' } })] },
      {
        boards: [
          aBoard({
            id: 'b2',
            name: '2-1',
            centres: { 1904: differing },
            ending: isOther ? { type: 'time' } : null,
          }),
          {
            ...overridden,
            seats: overridden.seats.map((seat) => ({
              ...seat,
              override: isOther ? { score: 77, reason: 'Secret' } : null,
            })),
          },
        ],
      },
      {
        state: 'draft',
        boards: [aBoard({ id: 'b4', name: '3-1', players: isOther ? ids(1, 7) : ids(8, 14) })],
      },
    ],
  });
}

const VALUES: Record<string, string[]> = {
  slug: ['test-open'],
  round: ['1', '2', '3'],
  name: ['1-1', '2-1', '2-2', '3-1', 'main'],
  player: ids(1, 14),
  system: ['sum-of-squares'],
  document: ['score-sheets', 'standings', 'report', 'badges'],
  step: ['1'],
  ranking: ['best'],
};

function publicAddresses() {
  const routes = ROUTES.filter(
    ({ method, access, path }) => method === 'get' && access === 'public' && !/\/(events|now)$/.test(path),
  );
  const expand = (path: string): string[] => {
    const name = /:(\w+)/.exec(path)?.[1];
    return name
      ? (VALUES[name] ?? ['x']).flatMap((value) => expand(path.replace(`:${name}`, value)))
      : [path];
  };
  return routes.flatMap(({ path }) => expand(path));
}

async function seen(visitor: Visitor, path: string) {
  const { status, html, bytes, headers } = await visitor.fetch(path);
  const body = headers.get('content-type') === 'application/pdf' ? (await readPdf(bytes)).join() : html;
  return `${path} ${status} ${body.replace(/(name="_(page|csrf)" value|data-live)="[^"]*"/g, '')}`;
}

async function everythingPublic(secrecy: Secrecy, isOther: boolean) {
  const { anyone, director, assistant, desk, site, link } = await openSite(world(secrecy, isOther));
  const recorder = await link('recorder', 'b3');
  await anyone.submit(recorder, 'orders', {
    'orders.france': isOther ? 'Par - Bur' : 'Par - Pic',
    adjudicate: 'yes',
  });
  await director.submit(`${desk}/screens`, 'show-0', { show: 'clock' });
  const pages: string[] = [];
  for (const path of publicAddresses()) pages.push(await seen(anyone, path));
  for (const show of [
    'board-call',
    'standings',
    'rankings',
    'race',
    'boards',
    'map',
    'ceremony',
    'top-board',
  ]) {
    await director.submit(`${desk}/screens`, 'show-0', { show });
    pages.push(await seen(anyone, `${site}/screens/main`));
  }
  const helper = await assistant();
  for (const path of ['rounds', 'rounds/1', 'rounds/2', 'rounds/3', 'rounds/3/roll-call'])
    pages.push(await seen(helper, `${desk}/${path}`));
  const published = unzipSync((await director.fetch(`${desk}/files/site`)).bytes);
  return [
    ...pages,
    ...Object.entries(published)
      .filter(([name]) => !name.startsWith('assets/'))
      .map(([name, bytes]) => `${name} ${strFromU8(bytes)}`),
  ];
}

describe('standings', () => {
  test.each(['hidden', 'frozen'] as const)(
    'while %s, no public address, screen, assistant’s page or published file depends on them',
    async (secrecy) => {
      const [one, other] = [await everythingPublic(secrecy, false), await everythingPublic(secrecy, true)];
      expect(one.filter((page) => page.includes(' 200 ')).length).toBeGreaterThan(50);
      expect(other).toEqual(one);
    },
  );

  test('while live, the same walk does tell the two events apart, but shows no e-mail address', async () => {
    const [one, other] = [await everythingPublic('live', false), await everythingPublic('live', true)];
    expect(one.filter((page, index) => page !== other[index]).length).toBeGreaterThan(20);
    expect(one.join()).not.toContain('@example.org');
  });

  test('while hidden, a player and a table see their own board and no other', async () => {
    const { anyone, link } = await openSite(world('hidden', false));
    const player = (await anyone.fetch(await link('player', 'p9'))).text;
    expect(player).toContain('In play, after 1903');
    expect(player).toContain('hidden until the ceremony');
    expect((await anyone.fetch(await link('table', 'b2'))).text).toMatch(/In play, after 1904/);
  });

  test('a handicap is in the director’s standings alone, until the ceremony ends', async () => {
    const { anyone, director, desk, site } = await openSite(world('live', true));
    expect((await director.fetch(`${desk}/players/p9`)).text).toContain('Handicap');
    expect((await anyone.fetch(`${site}/players/p9`)).text).not.toContain('Handicap');
    await director.submit(`${desk}/ceremony`, 'finish');
    expect((await anyone.fetch(`${site}/players/p9`)).text).toContain('Handicap');
  });

  test('the ceremony gives away one step at a time', async () => {
    const { anyone, director, desk, site } = await openSite(world('hidden', false));
    const steps =
      /name="steps" value="([^"]+)"/.exec((await director.fetch(`${desk}/ceremony`)).html)?.[1] ?? '';
    expect((await director.submit(`${desk}/ceremony`, 'reveal', { steps })).text).toContain('tick the box');
    await director.submit(`${desk}/ceremony`, 'reveal', { steps, early: 'yes' });
    const { text } = await anyone.fetch(`${site}/standings`);
    expect(text).toMatch(/0(\.0+)? points \d+th place/);
    expect(text).not.toContain('Player 2 ');
  });
});

const inPlay = () =>
  aTournament({ rounds: [{ boards: [aBoard({ centres: { 1905: counts(0, 12, 10, 0, 0, 0, 12) } })] }] });

test('nothing stored or shown depends on who vetoed', async () => {
  const afterVeto = async (vetoer: string) => {
    const { anyone, director, desk, link, store } = await openSite(inPlay());
    const table = await link('table', 'b1');
    await anyone.submit(table, 'propose');
    const shown = [];
    for (const player of ['p2', 'p3', 'p7']) {
      await anyone.submit(
        await link('player', player),
        'vote-b1',
        player === vetoer ? { no: 'no' } : { yes: 'yes' },
      );
      shown.push((await director.fetch(`${desk}/boards/b1/votes`)).text, (await anyone.fetch(table)).text);
    }
    const log = await store.database
      .selectFrom('change')
      .select(['actor', 'summary', 'submission', 'edits'])
      .execute();
    return { shown, log };
  };
  const [first, last] = [await afterVeto('p2'), await afterVeto('p7')];
  expect(first).toEqual(last);
  expect(first.shown[3]).toContain('Yet to vote: Player 7');
  expect(first.log.at(-1)?.summary).toMatch(/failed/);
});

test('a secret end reaches no browser, not even the director’s, until it has passed', async () => {
  const { anyone, director, desk, site, link, store, time, stored } = await openSite(inPlay());
  const timeOfDay = (hours: number) => new Date(Date.now() + hours * 3_600_000).toTimeString().slice(0, 5);
  await director.submit(`${desk}/clock`, 'create', {
    end: 'secret',
    from: timeOfDay(2),
    until: timeOfDay(4),
  });
  const end = (await store.clocks.read(journalSubject('test-open', 'clocks')))?.[0]?.end;
  const secret = String(end?.type === 'secret' && end.at);
  expect(secret).toMatch(/^\d{13}$/);
  for (const path of [
    `${desk}/clock`,
    `${desk}/history`,
    `${desk}/files/tournament`,
    `${site}/clock`,
    `${site}/screens/main`,
    await link('player', 'p2'),
  ]) {
    expect((await director.fetch(path)).html).not.toContain(secret);
  }
  time.ahead = 5 * 3_600_000;
  await expect
    .poll(async () => (await stored()).rounds[0]?.boards[0]?.timeCalled, { timeout: 10_000 })
    .toBe(true);
  expect((await anyone.fetch(await link('table', 'b1'))).text).toContain('Time has been called');
});

test('orders stay with the recorder until they are adjudicated, and spectators can be kept behind', async () => {
  const { anyone, director, desk, site, link, store } = await openSite(
    aTournament({ rounds: [{ boards: [aBoard()] }] }),
  );
  const recorder = await link('recorder', 'b1');
  await anyone.submit(recorder, 'orders', { adjudicate: 'yes' });
  await anyone.submit(recorder, 'orders', { 'orders.france': 'Paris goes to Gascony' });
  expect(JSON.stringify(await readGame(store, 'test-open', 'b1'))).toContain('Gascony');
  for (const path of [
    `${site}/boards/1-1/game`,
    `${site}/boards/1-1/game/1`,
    `${site}/boards/1-1/report`,
    await link('table', 'b1'),
    `${desk}/boards/b1/game`,
    `${desk}/history?games=yes`,
  ]) {
    const { status, html } = await director.fetch(path);
    expect([path, status, /goes to|Par - Gas/.test(html)]).toEqual([path, 200, false]);
  }
  await director.submit(`${desk}/settings`, 'rules', { gameDelay: '1' });
  expect((await anyone.fetch(`${site}/boards/1-1/game/1`)).status).toBe(404);
});

test('an award ballot is counted once, and is in no log or backup', async () => {
  // The log holds random digests, in which an id as short as "p5" turns up by chance.
  const nominee = 'the-nominated-player';
  const players = ids(1, 7).with(4, nominee);
  const { anyone, director, desk, link, store, stored } = await openSite(
    aTournament({
      players: players.map((id) => ({ id })),
      rounds: [{ boards: [aBoard({ players, centres: { 1905: counts(0, 12, 10, 0, 0, 0, 12) } })] }],
    }),
  );
  await director.submit(`${desk}/awards`, 'save', { name: 'Best stab' });
  const award = (await stored()).awards[0]?.id ?? '';
  await director.submit(`${desk}/awards`, `open-vote-${award}`, { id: award });
  const ballots = [
    await anyone.open(await link('player', 'p1'), `award-vote-${award}`),
    await anyone.open(await link('player', 'p2'), `award-vote-${award}`),
  ];
  expect((await ballots[0]?.({ award, nominee: 'p1' }))?.status).toBe(422);
  await ballots[0]?.({ award, nominee });
  expect((await ballots[0]?.({ award, nominee: 'p6' }))?.text).toContain('already voted');
  await ballots[1]?.({ award, nominee });
  const copy = await connect(await store.backups.make('asked'));
  expect(await copy.selectFrom('award_tally').selectAll().execute()).toEqual([]);
  expect(JSON.stringify(await copy.selectFrom('change').selectAll().execute())).not.toContain(nominee);
  await copy.destroy();
  await director.submit(`${desk}/awards`, `close-vote-${award}`, { id: award });
  expect((await stored()).awards[0]?.winners).toEqual([nominee]);
  expect(await store.database.selectFrom('award_voter').selectAll().execute()).toEqual([]);
});
