import { posix } from 'node:path';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { formsOn } from '../../bench/forms.ts';
import { standingsOf } from '../../tournament/standings/standings.ts';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { read } from '../formats/sheet-files.ts';
import { openSite, Visitor } from '../site.ts';

const FINAL = counts(0, 12, 5, 0, 2, 3, 12);
const AWKWARD = ['=SUM(A1)', '<b>Bold</b> & "Co"', 'Søren, Jr', 'D', 'E', 'F', 'G'];
const played = () =>
  aTournament({
    players: AWKWARD,
    rounds: [
      {
        boards: [aBoard({ id: 'b1', name: 'Con/1 é?', centres: { 1907: FINAL }, ending: { type: 'time' } })],
      },
    ],
  });

describe('importing a sheet', () => {
  async function reviewing(
    sheet: string | Uint8Array,
    tournament = aTournament({ players: ['Ann Abbot', 'Benjamin Bell'] }),
  ) {
    const site = await openSite(tournament);
    const review = async () => {
      const page = await site.director.submit(`${site.desk}/import`, 'read', {
        file: new File([sheet], 'entries.csv'),
        _preview: 'yes',
      });
      const confirm = (changes = {}) =>
        site.director.post(`${site.desk}/import`, formsOn(page.html)[0]?.fields as URLSearchParams, changes);
      /** As the page does, it asks for a new preview after each choice. */
      const choose = async (changes: Record<string, string | number>) => {
        const [form] = formsOn((await confirm({ ...changes, _preview: 'yes' })).html);
        return site.director.post(`${site.desk}/import`, form?.fields as URLSearchParams);
      };
      return { ...page, confirm, choose };
    };
    return { ...site, review, names: async () => (await site.stored()).players.map(({ name }) => name) };
  }

  test('shows what it understood and who may be known, adds nobody twice, and undoes as one', async () => {
    const { review, names, director, desk } = await reviewing(
      'Name,Club\nann abbot,Owls\nBenjamin Bel,\nCat Cole,',
    );
    const first = await review();
    expect(first.text).toMatch(/1 new player and 2 changed players.*Who is Benjamin Bel\?/);
    expect(await names()).toHaveLength(2);
    const stored = await first.choose({ 'who.1': 'keep p2' });
    expect((await review()).text).toContain('There is nothing to import');
    await first.confirm();
    expect(await names()).toEqual(['Ann Abbot', 'Benjamin Bell', 'Cat Cole']);
    await director.submit(`${desk}/history`, 'undo', {
      revision: /name="revision" value="(\d+)"/.exec(stored.html)?.[1] ?? '',
    });
    expect(await names()).toHaveLength(2);
  });

  test('lets the director correct the columns', async () => {
    const { review, names } = await reviewing('Cole,Cat\nDunn,Dan');
    await (await review()).choose({ 'role.0': 'last-name', 'role.1': 'first-name' });
    expect((await names()).slice(2)).toEqual(['Cat Cole', 'Dan Dunn']);
  });

  test('stores nothing from a preview that the tournament has left behind, and shows the new one', async () => {
    const { review, director, desk, stored } = await reviewing('Name,Club\nAnn Abbot,Owls');
    const { confirm } = await review();
    await director.submit(`${desk}/players/p1`, 'edit', { club: 'Wrens' });
    expect((await confirm()).text).toMatch(/Nothing was stored.*the club from “Wrens” to “Owls”/);
    expect((await stored()).players[0]?.club).toBe('Wrens');
  });

  test('names an encoding that is not Unicode, and stores the one that is chosen', async () => {
    const { review, names } = await reviewing(Buffer.from('Name\n\xa3ukasz Invented', 'latin1'));
    const { text, choose } = await review();
    expect(text).toMatch(/not Unicode.*£ukasz Invented/);
    await choose({ encoding: 'windows-1250' });
    expect(await names()).toContain('Łukasz Invented');
  });

  test('remembers a merge across a restart, on the Players page too, and tells nobody else', async () => {
    const site = await reviewing('Benjamin Bell');
    await site.director.submit(`${site.desk}/players/p1`, 'merge', { drop: 'p2' });
    await site.restart();
    expect((await site.review()).text).toContain('There is nothing to import');
    await site.director.submit(`${site.desk}/players`, 'paste', { names: 'Benjamin Bell\nCat Cole, yes' });
    expect((await site.stored()).players).toMatchObject([
      { name: 'Ann Abbot' },
      { name: 'Cat Cole', paid: true },
    ]);
    expect((await site.director.fetch(`${site.desk}/players/p1`)).text).toContain(
      'this player as: Benjamin Bell',
    );
    for (const path of ['/t/test-open/players/p1', '/api/v1/tournaments/test-open'])
      expect((await site.anyone.fetch(path)).html).toMatch(/^(?!.*Benjamin).*Ann Abbot/s);
  });

  test('knows a name written surname first', async () => {
    const { review } = await reviewing('Name,Paid\n"Abbot, Ann",yes');
    expect((await review()).text).toContain('It will store 1 changed player');
  });

  test('puts boards in the round that the director gives, and takes a changed ending on the same counts', async () => {
    const sheet = (drawn: string) =>
      [
        'Power,Player,SCs,Result',
        ...Object.entries(FINAL).map(
          ([power, count], index) => `${power},Player ${index + 1},${count},${count === 12 ? drawn : ''}`,
        ),
      ].join('\n');
    const first = await reviewing(sheet(''), aTournament());
    await (await first.review()).choose({ round: 2 });
    const again = await reviewing(sheet('draw'), await first.stored());
    expect((await (await again.review()).choose({ round: 2 })).text).toContain(
      'replaces the one that is stored: Time called after 1907 (A 0, E 12',
    );
    expect((await again.stored()).rounds).toMatchObject([
      { boards: [] },
      { boards: [{ result: { ending: { type: 'draw' } } }] },
    ]);
  });

  test('stores nothing if one board is impossible', async () => {
    const rows = [1, 2].flatMap((round) =>
      [...'AEFGIRT'].map((power) => `${round},1,${power},Player ${power},${round * 4},1905`),
    );
    const { review, names } = await reviewing(['Round,Board,Power,Player,Centres,Year', ...rows].join('\n'));
    expect((await (await review()).confirm()).text).toContain('Row 9');
    expect(await names()).toHaveLength(2);
  });

  test('reads our own results back, and twice makes no second board', async () => {
    const from = await openSite(played());
    const { review, stored } = await reviewing(
      (await from.director.fetch(`${from.desk}/files/csv/boards`)).html,
      aTournament({ players: 0 }),
    );
    await (await review()).confirm();
    await (await review()).confirm();
    expect((await stored()).players.map(({ name }) => name)).toEqual(AWKWARD);
    expect((await stored()).rounds).toMatchObject([
      { state: 'finished', boards: [{ result: { centres: { 1907: FINAL } } }] },
    ]);
  });
});

test('CSV opens rightly in Excel, where no name is a formula', async () => {
  const { director, desk } = await openSite(played());
  const english = await director.fetch(`${desk}/files/csv/standings`);
  expect([...english.bytes.slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(parse(english.html)).toEqual(
    expect.arrayContaining([
      ['1', '<b>Bold</b> & "Co"', '', '44.171779', '44.171779'],
      ['6', "'=SUM(A1)", '', '0', '0'],
    ]),
  );
  expect(
    (await director.fetch(`${desk}/files/csv/standings`, { headers: { 'accept-language': 'de-DE,de' } }))
      .html,
  ).toContain('3;Søren, Jr;;7,668712;7,668712\r\n');
});

test('the director chooses the separator, or a workbook that needs none', async () => {
  const { director, desk } = await openSite(played());
  expect((await director.fetch(`${desk}/files/csv/standings?separator=semicolon`)).html).toContain(
    '3;Søren, Jr;;7,668712;',
  );
  expect((await director.fetch(`${desk}/files/csv/standings?separator=tab`)).html).toContain(
    '3\tSøren, Jr\t\t7.668712\t',
  );
  const { bytes } = await director.fetch(`${desk}/files/xlsx/players`);
  expect((await read(bytes)).players.map(({ name }) => name)).toEqual(AWKWARD);
  expect(strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml'] as Uint8Array)).not.toContain('<f>');
});

test('standings in which a tie-break settles a place can be printed', async () => {
  const level = aBoard({ centres: { 1907: counts(5, 5, 5, 5, 5, 5, 4) }, ending: { type: 'time' } });
  const event = aTournament({
    rounds: [
      { boards: [level] },
      {
        boards: [
          {
            ...level,
            id: 'b2',
            name: '2-1',
            multiplier: 0,
            result: { ...level.result, centres: { 1907: FINAL } },
          },
        ],
      },
    ],
    rules: { tieBreaks: ['total-centres'] },
  });
  expect(standingsOf(event).rows[0]?.partings).toHaveLength(1);
  const { director, desk } = await openSite(event);
  expect((await director.fetch(`${desk}/print/standings`)).html.slice(0, 4)).toBe('%PDF');
});

test('the published site has no link that leads out of it or nowhere, and no form', async () => {
  const { director, anyone, desk, link } = await openSite(played());
  await anyone.submit(await link('recorder', 'b1'), 'orders', { adjudicate: 'yes' });
  const files = unzipSync((await director.fetch(`${desk}/files/site`)).bytes);
  const pages = Object.entries(files).filter(([name]) => name.endsWith('.html'));
  expect(pages.map(([name]) => name)).toEqual(
    expect.arrayContaining([
      'index.html',
      'standings.html',
      'boards/con-1-e.html',
      'boards/con-1-e/game/1.html',
      'players/p7.html',
    ]),
  );
  for (const [name, bytes] of pages) {
    const html = strFromU8(bytes);
    const targets = [...html.matchAll(/(?:href|src)="([^"#]+)/g)].map(([, target = '']) =>
      posix.join(posix.dirname(name), target),
    );
    expect([
      name,
      targets.filter((target) => !(target in files)),
      /<form|data-live|<b>Bold/.test(html),
    ]).toEqual([name, [], false]);
  }
});

describe('the API', () => {
  const BOARD = '/api/v1/tournaments/test-open/boards/1-1';

  test('answers as its own description says', async () => {
    const { anyone } = await openSite(
      aTournament({
        teams: [{ id: 't1', name: 'Owls', players: ids(1, 2) }],
        rounds: [{ boards: [aBoard({ centres: { 1907: FINAL } })] }],
      }),
    );
    const { paths } = JSON.parse((await anyone.fetch('/api/v1/openapi.json')).html);
    const readable = Object.keys(paths).filter((path) => paths[path].get);
    expect(readable).toHaveLength(6);
    for (const path of readable) {
      const answer = JSON.parse(
        (
          await anyone.fetch(
            path.replace('{slug}', 'test-open').replace('{round}', '1').replace('{name}', '1-1'),
          )
        ).html,
      );
      expect(
        z.fromJSONSchema(paths[path].get.responses[200].content['application/json'].schema).parse(answer),
      ).toEqual(answer);
    }
  });

  test('takes results with a token, safely twice, until it is revoked', async () => {
    const { director, desk, origin } = await openSite(aTournament({ rounds: [{ boards: [aBoard()] }] }));
    const token = /is (\S+) and will not/.exec(
      (await director.submit(`${desk}/files`, 'issue-token', { name: 'Stream' })).text,
    )?.[1];
    const program = new Visitor(origin, {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
    });
    const post = async (what: string, body: object) => {
      const { status, html } = await program.fetch(`${BOARD}/${what}`, {
        method: 'POST',
        body: JSON.stringify(body),
      });
      return { status, ...JSON.parse(html) };
    };
    const { version } = JSON.parse((await program.fetch(BOARD)).html);
    expect(await post('counts', { year: 1907, centres: FINAL })).toMatchObject({
      status: 200,
      changed: true,
    });
    expect(await post('counts', { year: 1907, centres: FINAL })).toMatchObject({
      status: 200,
      changed: false,
    });
    expect(await post('counts', { year: 1907, centers: FINAL })).toMatchObject({
      status: 422,
      field: 'centres',
    });
    expect(await post('result', { centres: { 1908: FINAL }, version })).toMatchObject({
      status: 409,
      code: 'stale',
    });
    await director.submit(`${desk}/files`, 'revoke-token-0', { name: 'Stream' });
    expect(await post('counts', { year: 1908, centres: FINAL })).toMatchObject({ status: 401 });
  });

  test('an exported file fits the published schema, and holds no link', async () => {
    const { anyone, director, desk, link } = await openSite(played());
    const { html } = await director.fetch(`${desk}/files/tournament`);
    const schema = z.fromJSONSchema(
      JSON.parse((await anyone.fetch('/api/v1/tournament-file.schema.json')).html),
    );
    expect([
      schema.safeParse(JSON.parse(html)).error,
      schema.safeParse({ format: 'topboard/1' }).success,
    ]).toEqual([undefined, false]);
    expect(html).not.toContain((await link('player', 'p1')).slice(3));
  });
});

test('a league adds up people across events, and their pairs and pages follow them', async () => {
  const { director, anyone, desk, store } = await openSite(played());
  await director.submit(`${desk}/people`, 'link');
  await director.submit(`${desk}/players`, 'keep-apart', { first: 'p4', second: 'p5' });
  await director.submit('/director', 'create', { name: 'Next Week', preset: 'club-night' });
  const names = Object.fromEntries(
    Object.keys(FINAL).map((power, index) => [`seats.${power}`, AWKWARD.toReversed()[index] ?? '']),
  );
  await director.submit('/director/t/next-week/club-board', 'add', names);
  await director.submit('/director/t/next-week/boards/b1', 'result', {
    'year.0': 1907,
    ...Object.fromEntries(Object.entries(FINAL).map(([power, count]) => [`count.0.${power}`, count])),
  });
  await director.submit('/director/series', 'save', {
    name: 'Winter League',
    tournaments: ['test-open', 'next-week'],
  });
  expect((await anyone.fetch('/series/winter-league')).html.match(/<tr data-player/g)).toHaveLength(14);

  await director.submit('/director/t/next-week/people', 'link');
  expect((await store.tournaments.read('next-week'))?.apart).toHaveLength(1);
  const { html, text } = await anyone.fetch('/series/winter-league');
  expect(text).toMatch(/1= <b>Bold<\/b> & "Co" 44.17 2.76 46.93/);
  expect((await anyone.fetch(/href="(\/people\/[^"]+)/.exec(html)?.[1] ?? '')).text).toMatch(
    /Test Open.*By power.*England.*Against each opponent/,
  );
});
