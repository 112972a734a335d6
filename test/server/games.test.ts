import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { fetchBackstabbrGame } from '../../server/games/backstabbr-fetch.ts';
import { DEFAULT_RULES } from '../../tournament/rules.ts';
import { aBoard, aTournament, counts } from '../builders.ts';
import { pythonGame, pythonPhase, seasonPage as savedPage } from '../formats/saved-games.ts';
import { openSite, resultFields } from '../site.ts';

const HOMES = {
  Austria: 'Bud Tri Vie',
  England: 'Edi Lon Lvp',
  France: 'Bre Mar Par',
  Germany: 'Ber Kie Mun',
  Italy: 'Nap Rom Ven',
  Russia: 'Mos Sev Stp War',
  Turkey: 'Ank Con Smy',
};
const OWNERS = Object.fromEntries(
  Object.entries(HOMES).flatMap(([power, homes]) => homes.split(' ').map((home) => [home, power])),
);
const RUSSIA = { Stp: { type: 'F', coast: 'sc' } };

const seasonPage = (season: string, units: object, orders: object, owners = OWNERS) =>
  savedPage(season, units, orders, owners);

/** An invented 1901 in which France throws Germany out of Belgium. */
const PAGES: Record<string, string> = {
  '/game/Invented/1/1901/spring': seasonPage(
    'Spring 1901',
    { France: { Par: 'A', Mar: 'A' }, Germany: { Hol: 'A' }, Russia: RUSSIA },
    {
      France: {
        Par: { type: 'MOVE', to: 'Pic', result: 'SUCCEEDS' },
        Mar: { type: 'MOVE', to: 'Bur', result: 'SUCCEEDS' },
      },
      Germany: { Hol: { type: 'MOVE', to: 'Bel', result: 'SUCCEEDS' } },
    },
  ),
  '/game/Invented/1/1901/fall': seasonPage(
    'Fall 1901',
    { France: { Pic: 'A', Bur: 'A' }, Germany: { Bel: 'A' }, Russia: RUSSIA },
    {
      France: {
        Pic: { type: 'MOVE', to: 'Bel', result: 'SUCCEEDS' },
        Bur: { type: 'SUPPORT', from: 'Pic', to: 'Bel', result: 'SUCCEEDS' },
      },
      Germany: { Bel: { type: 'HOLD', result: 'FAILS', retreat: { type: 'MOVE', to: 'Hol' } } },
    },
  ),
  '/game/Invented/1': seasonPage(
    'Winter 1901',
    { France: { Bel: 'A', Bur: 'A' }, Germany: { Hol: 'A' }, Russia: RUSSIA },
    { France: { Par: { type: 'BUILD', unit_type: 'A' } } },
    { ...OWNERS, Bel: 'France', Hol: 'Germany' },
  ),
};

const REDIRECTS: Record<string, string> = {
  '/game/1': '/game/Invented/1',
  '/game/Gone/3': '/',
  '/game/Private/5': '/signin?next=/game/Private/5',
  '/game/Round/6': '/game/Round/6',
};

/** Stands in for Backstabbr, failing once on every page as the real one sometimes does. */
async function standIn(redirects = REDIRECTS) {
  const asked: string[] = [];
  const server = createServer(({ url = '' }, reply) => {
    asked.push(url);
    if (url.includes('Slow')) return;
    const status =
      asked.filter((other) => other === url).length === 1
        ? 500
        : redirects[url]
          ? 302
          : PAGES[url]
            ? 200
            : 404;
    reply.writeHead(status, { location: redirects[url] ?? '' }).end(PAGES[url]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { asked, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

async function openGame(backstabbr?: string, rules = {}) {
  const site = await openSite(aTournament({ rules, rounds: [{ boards: [aBoard()] }] }), { backstabbr });
  const path = `${site.desk}/boards/b1/game`;
  const read = async (fields: object) => {
    const page = await site.director.submit(path, 'read', { ...fields, _preview: 'yes' });
    return {
      ...page,
      store: () => site.director.post(path, formsOn(page.html)[0]?.fields as URLSearchParams),
    };
  };
  return { ...site, read, reports: async () => (await site.stored()).reports };
}

describe('a game adjudicated elsewhere', () => {
  const after1901 = [{ source: 'recorder', year: 1901, counts: counts(3, 3, 4, 4, 3, 4, 3) }];

  test('comes from its address, is previewed, and goes to the inbox with its retreats played', async () => {
    const { read, reports, anyone, site } = await openGame((await standIn()).origin);
    const preview = await read({ address: 'https://www.backstabbr.com/game/Invented/1/1901/fall' });
    expect([preview.text, await reports()]).toEqual([
      expect.stringContaining('3 phases played, with Winter 1901 next'),
      [],
    ]);
    await preview.store();
    expect(await reports()).toMatchObject(after1901);
    const report = (await anyone.fetch(`${site}/boards/1-1/report`)).html;
    expect(report).toContain('A Bel R Hol');
    expect(report).not.toContain('A Par B');
  });

  test('comes from a saved page', async () => {
    const { read, reports } = await openGame();
    await (await read({ file: new File([PAGES['/game/Invented/1'] ?? ''], 'game.html') })).store();
    expect(await reports()).toMatchObject(after1901);
    expect((await read({ file: new File(['<p>Sign in</p>'], 'game.html') })).text).toContain(
      'not a Backstabbr game’s page',
    );
  });

  test('comes from the Python package', async () => {
    const centers = Object.fromEntries(
      Object.entries(HOMES).map(([power, homes]) => [power.toUpperCase(), homes.toUpperCase().split(' ')]),
    );
    const phases = [
      {
        name: 'F1901M',
        state: { centers, units: { ENGLAND: ['A YOR', 'F NTH'] } },
        orders: { ENGLAND: ['A YOR - NWY VIA', 'F NTH C A YOR - NWY'], FRANCE: null },
      },
      {
        name: 'W1901A',
        state: {
          centers: { ...centers, ENGLAND: ['EDI', 'LON', 'LVP', 'NWY'] },
          units: { ENGLAND: ['A NWY', 'F NTH'] },
        },
        orders: {},
      },
    ];
    const { read, reports } = await openGame();
    const saved = JSON.stringify({ id: 'x', map: 'standard', phases });
    const garbled = await read({ file: new File([saved.replace('"LON"', '"XYZ"')], 'game.json') });
    expect(garbled.text).toMatch(/“xyz” is not a/i);
    // As PowerShell saves a program's output.
    const preview = await read({ file: new File([Buffer.from(`\uFEFF${saved}`, 'utf16le')], 'game.json') });
    await preview.store();
    expect(await reports()).toMatchObject([{ counts: counts(3, 4, 3, 3, 3, 4, 3) }]);
  });

  test('comes from its short address, past a season that redirects to another', async () => {
    const { origin } = await standIn({ ...REDIRECTS, '/game/Invented/1/1901/spring': '/game/Invented/1' });
    const { read } = await openGame(origin);
    expect((await read({ address: 'backstabbr.com/game/1' })).text).toContain(
      '2 phases played, with Winter 1901 next',
    );
  });

  test('is not followed to another site', async () => {
    const other = await standIn();
    const { origin } = await standIn({ '/game/1': `${other.origin}/game/Invented/1` });
    const { read } = await openGame(origin);
    expect((await read({ address: 'backstabbr.com/game/1' })).text).toContain('another site');
    expect(other.asked).toEqual([]);
  });

  test('is the same from pages given together or in turn, and a page given again changes nothing', async () => {
    const files = Object.values(PAGES).map((page, index) => new File([page], `${index}.html`));
    const [together, inTurn] = [await openGame(), await openGame()];
    await (await together.read({ file: files })).store();
    for (const file of files.slice(0, 2)) await (await inTurn.read({ file })).store();
    const report = async ({ anyone, site }) => (await anyone.fetch(`${site}/boards/1-1/report`)).html;
    expect(await report(inTurn)).toContain('A Bel R Hol');
    expect(await report(inTurn)).toEqual(await report(together));
    for (const file of files) expect((await inTurn.read({ file })).text).toContain('adds nothing');
    expect(await inTurn.reports()).toMatchObject(after1901);
  });

  test('says that it will drop the recorder’s open orders, and is refused once the record has moved on', async () => {
    const { read, anyone, link, reports } = await openGame();
    const recorder = await link('recorder', 'b1');
    await anyone.submit(recorder, 'orders', { 'orders.france': 'A Par - Gas' });
    const preview = await read({ file: new File([PAGES['/game/Invented/1'] ?? ''], 'game.html') });
    expect(preview.text).toContain('has begun the orders for Spring 1901');
    await anyone.submit(recorder, 'orders', { adjudicate: 'yes' });
    expect((await preview.store()).text).toContain('this board’s recorded game');
    expect(await reports()).toEqual([]);
  });

  describe('that was drawn', () => {
    const centres = Object.fromEntries(
      Object.entries(HOMES).map(([power, homes]) => [power, homes.split(' ')]),
    );
    const units = { france: ['A par'] };
    const phases = [
      pythonPhase('F1906M', units, centres),
      pythonPhase('S1907M', units, centres, { france: ['A par - gas'] }),
    ];
    const end = pythonPhase('COMPLETED', units, centres, {}, 'Victory by: ENG, RUS');
    const drawn = new File([pythonGame([...phases, end])], 'drawn.json');
    const DRAW = { type: 'draw', powers: ['england', 'russia'] };

    test('sends its draw to the inbox once, and takes it back when it is erased', async () => {
      const { read, reports, anyone, site, director, desk } = await openGame();
      const preview = await read({ file: drawn });
      expect(preview.text).toContain('Draw between England and Russia after 1906');
      await preview.store();
      await preview.store();
      expect(await reports()).toMatchObject([
        { year: 1905, ending: null },
        { year: 1906, ending: DRAW },
      ]);
      expect((await anyone.fetch(`${site}/boards/1-1/report`)).html).not.toContain('Gas');
      expect((await read({ file: drawn })).text).toContain('adds nothing');
      await director.submit(`${desk}/boards/b1/game`, 'erase');
      expect(await reports()).toEqual([]);
    });

    test('ends a board that trusts reports, though its phases were all stored before', async () => {
      const { read, stored } = await openGame(undefined, { trustsReports: true });
      await (await read({ file: new File([pythonGame(phases)], 'game.json') })).store();
      await (await read({ file: drawn })).store();
      expect((await stored()).rounds[0]?.boards[0]?.result.ending).toEqual(DRAW);
    });

    test('keeps its counts, and says why, where the rules forbid that draw', async () => {
      const { read, reports } = await openGame(undefined, { votes: { ...DEFAULT_RULES.votes, dias: true } });
      const preview = await read({ file: drawn });
      for (const { text } of [preview, await preview.store()])
        expect(text).toContain('includes all survivors');
      expect(await reports()).toMatchObject([{ ending: null }, { year: 1906, ending: null }]);
    });
  });

  test.each([
    ['https://elsewhere.example/game/Invented/1', 'not-backstabbr'],
    ['https://www.backstabbr.com.elsewhere.example/game/Invented/1', 'not-backstabbr'],
    ['backstabbr.com/game/Missing/2', 'no-such-page'],
    ['backstabbr.com/game/Gone/3', 'no-such-page'],
    ['backstabbr.com/game/Private/5', 'private-game'],
    ['backstabbr.com/game/Round/6', 'redirected'],
    ['backstabbr.com/game/Slow/4', 'backstabbr-unreachable'],
  ])('%s fails in words, and no other page is asked for', async (address, code) => {
    const { origin, asked } = await standIn();
    const signal = address.includes('Slow') ? AbortSignal.timeout(50) : undefined;
    expect(await fetchBackstabbrGame(address, origin, signal)).toMatchObject({ problem: { code } });
    expect(asked.filter((url) => !address.endsWith(url) || code === 'not-backstabbr')).toEqual([]);
  });
});

test('where typed and adjudicated counts disagree, the director sees both and chooses', async () => {
  const { director, anyone, desk, link, stored } = await openGame();
  await director.submit(`${desk}/boards/b1`, 'result', resultFields(1901, [4, 4, 4, 4, 4, 4, 4]));
  for (const _ of ['spring', 'fall'])
    await anyone.submit(await link('recorder', 'b1'), 'orders', { adjudicate: 'yes' });
  const inbox = await director.fetch(`${desk}/inbox`);
  expect(inbox.text).toContain('Sent 3 3 3 3 3 4 3 Stored 4 4 4 4 4 4 4');
  await director.submit(`${desk}/inbox`, formsOn(inbox.html)[0]?.key ?? '', { reject: 'yes' });
  expect((await stored()).rounds[0]?.boards[0]?.result.centres).toEqual({
    1901: counts(4, 4, 4, 4, 4, 4, 4),
  });
});

test('the rulings desk gives reasons, and keeps its ruling', async () => {
  const { director, desk } = await openGame();
  const dispute = {
    'orders.france': 'A Par - Bur\nA Mar S A Par - Bur',
    'orders.italy': 'A Pie - Mar',
    'orders.germany': 'A Bur H',
    occasion: 'Board 1-1, fall 1902',
  };
  expect((await director.submit(`${desk}/rulings`, 'rule', dispute)).text).toMatch(
    /Rulings given Board 1-1, fall 1902.*support cut by A Pie/,
  );
});
