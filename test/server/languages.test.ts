import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { latestRevision } from '../../db/log.ts';
import { parseTournamentFile } from '../../formats/tournament-file/parse.ts';
import { Form } from '../../server/http/form.ts';
import { template } from '../../server/rendering/template.ts';
import { render } from '../../server/rendering/templates.ts';
import { ENGLISH } from '../../words/languages.ts';
import { aBoard, aTournament, counts } from '../builders.ts';
import { openSite, resultFields, Visitor } from '../site.ts';

const inPlay = (parts = {}) =>
  openSite(
    aTournament({
      players: 8,
      rounds: [{ boards: [aBoard({ centres: { 1901: counts(4, 4, 5, 5, 4, 6, 4) } })] }, {}],
      ...parts,
    }),
  );

const languageOf = ({ html }: { html: string }) => /<html lang="([^"]*)"/.exec(html)?.[1];

describe('a reader’s language', () => {
  test.each([
    ['fr', 'fr'],
    ['fr-CH, fr;q=0.9, en;q=0.8', 'fr'],
    ['de-DE, de;q=0.9, fr;q=0.5', 'fr'],
    ['en-GB, fr;q=0.9', 'en'],
    ['fr;q=0, de', 'en'],
    ['ja', 'en'],
    ['*', 'en'],
    [';;q=,', 'en'],
  ])('for a browser that asks for “%s” is %s', async (header, language) => {
    const { anyone, site } = await inPlay();
    expect(languageOf(await anyone.speaking(header).fetch(site))).toBe(language);
  });

  test('is theirs alone, though the page is cached', async () => {
    const { anyone, site } = await inPlay();
    const pages = [];
    for (const language of ['fr', 'en', 'fr', 'en'])
      pages.push(await anyone.speaking(language).fetch(`${site}/standings`));
    expect(pages.map(({ text }) => /Classement|Standings/.exec(text)?.[0])).toEqual([
      'Classement',
      'Standings',
      'Classement',
      'Standings',
    ]);
    expect(pages[2].text).toMatch(/\d,\d\d/);
    expect(pages[2].headers.get('vary')).toMatch(/Accept-Language.*Cookie/);
    const etag = pages[0].headers.get('etag');
    const again = (language) =>
      anyone.speaking(language).fetch(`${site}/standings`, { headers: { 'if-none-match': etag } });
    expect([(await again('fr')).status, (await again('en')).status]).toEqual([304, 200]);
  });

  test('is the one that they chose, from then on', async () => {
    const { origin, site, anyone } = await inPlay();
    const reader = new Visitor(origin, { 'accept-language': 'en' });
    await anyone.fetch(site);
    const chosen = await reader.fetch(`/language?to=fr&back=${encodeURIComponent(`${site}/players?q=1`)}`);
    expect(chosen.headers.get('location')).toBe(`${site}/players?q=1`);
    expect(
      [await reader.fetch(site), await reader.fetch('/nowhere'), await anyone.fetch(site)].map(languageOf),
    ).toEqual(['fr', 'fr', 'en']);
    expect((await reader.fetch('/language?to=fr&back=//elsewhere.example')).headers.get('location')).toBe(
      '/',
    );
    expect((await reader.fetch('/language?to=xx')).status).toBe(400);
  });

  test('does not change the JSON', async () => {
    const { anyone } = await inPlay();
    for (const path of [
      '/api/v1/tournaments/test-open/boards/1-1',
      '/api/v1/tournaments/test-open/standings',
      '/api/v1/tournaments/none',
    ])
      expect((await anyone.speaking('fr').fetch(path)).html).toBe((await anyone.fetch(path)).html);
  });

  test('is that of a refusal, and what was typed stays', async () => {
    const { director, desk } = await inPlay();
    const page = await director
      .speaking('fr')
      .submit(`${desk}/boards/b1`, 'result', resultFields(1902, [9, 9, 9, 9, 9, 9, 9], 1));
    expect(page.text).toContain('Le total de 1902 fait 63, et le plateau a 34 centres');
    expect(page.html).toContain('name="count.1.turkey" value="9"');
  });
});

test('a number in a field is as its reader would type it, and saves unchanged', async () => {
  const { director, desk, stored } = await inPlay({ rounds: [{ multiplier: 1.5 }, { multiplier: 1.125 }] });
  for (const [round, shown, multiplier] of [
    [1, '1,5', 1.5],
    [2, '1.125', 1.125],
  ]) {
    const page = await director
      .speaking('fr')
      .submit(`${desk}/rounds/${round}/settings`, 'edit', { lastYear: 1907 });
    expect(page.html).toContain(`name="multiplier" type="text" value="${shown}"`);
    expect((await stored()).rounds[round - 1]).toMatchObject({ multiplier, lastYear: 1907 });
  }
});

test('a tournament file keeps the language of a board, and of the orders that it has played', async () => {
  const { director, anyone, desk, link } = await inPlay({
    rounds: [{ boards: [aBoard({ language: 'fr' })] }],
  });
  await anyone.submit(await link('recorder', 'b1'), 'orders', {
    'orders.france': 'A Par - Bou',
    adjudicate: 'yes',
  });
  const { value, warnings } = parseTournamentFile((await director.fetch(`${desk}/files/tournament`)).html);
  expect(warnings).toEqual([]);
  expect(value.tournament.rounds[0].boards[0].language).toBe('fr');
  expect(value.games.b1[0]).toMatchObject({ language: 'fr', read: { france: ['A par - bur'] } });
});

test.each([
  [{ end: 'last-year', year: '' }, 'year'],
  [{ end: 'instant', at: '' }, 'at'],
  [{ end: 'secret', from: '', until: '' }, '(from|until)'],
])('a clock’s end of %j is refused at its field', async (fields, marked) => {
  const { director, desk } = await inPlay();
  const { html } = await director.submit(`${desk}/clock`, 'create', fields);
  expect(html).toMatch(new RegExp(`name="${marked}"[^>]* aria-invalid`));
  expect(html).not.toContain('not in the future');
});

describe('the history', () => {
  test('is in each reader’s language, whoever wrote it, after an undo and a restart', async () => {
    const site = await inPlay();
    const history = `${site.desk}/history`;
    await site.director.speaking('fr').submit(`${site.desk}/players`, 'add', { name: 'Ada {x}' });
    await site.director.submit(history, 'undo', { revision: await latestRevision(site.store.database) });
    await site.restart();
    expect((await site.director.fetch(history)).text).toContain('Undid “Registered Ada {x}” Director');
    expect((await site.director.speaking('fr').fetch(history)).text).toContain(
      'Annulation de « Inscription d’Ada {x} » Directeur',
    );
    const rows = await site.store.database.selectFrom('change').select(['actor', 'summary']).execute();
    expect(rows.at(-1)).toEqual({ actor: 'Director', summary: 'Undid “Registered Ada {x}”' });
  });

  test('shows the English of a row that has no message, and can still undo it', async () => {
    const { director, desk, store } = await inPlay();
    await director.submit(`${desk}/players`, 'add', { name: 'Ada' });
    await store.database.updateTable('change').set({ summary_message: null, actor_message: null }).execute();
    const page = await director
      .speaking('fr')
      .submit(`${desk}/history`, 'undo', { revision: await latestRevision(store.database) });
    expect(page.text).toContain('Annulation de « Registered Ada »');
  });
});

describe('what the director sets', () => {
  test('a projector follows its own language, else the tournament’s, else its browser’s', async () => {
    const { director, anyone, desk, site } = await inPlay();
    const shown = async (browser: string) =>
      languageOf(await anyone.speaking(browser).fetch(`${site}/screens/main`));
    expect([await shown('en'), await shown('fr')]).toEqual(['en', 'fr']);
    await director.submit(`${desk}/event`, 'details', { language: 'fr' });
    expect([await shown('en'), languageOf(await anyone.fetch(site))]).toEqual(['fr', 'en']);
    await director.submit(`${desk}/screens`, 'show-0', { show: 'standings', language: 'en' });
    expect(await shown('fr')).toBe('en');
  });

  test('a language that is not installed survives an edit, and reads as unset', async () => {
    const { director, anyone, desk, site, stored } = await inPlay({ language: 'de' });
    await director.submit(`${desk}/event`, 'details', { venue: 'Bonn' });
    expect(await stored()).toMatchObject({ venue: 'Bonn', language: 'de' });
    expect(languageOf(await anyone.speaking('fr').fetch(`${site}/screens/main`))).toBe('fr');
  });

  test('a tournament starts in its maker’s language, unless that is English', async () => {
    const { director, store } = await openSite();
    await director.speaking('fr').submit('/director', 'create', { name: 'Lyon' });
    await director.submit('/director', 'create', { name: 'York' });
    const made = await Promise.all(['lyon', 'york'].map((slug) => store.tournaments.read(slug)));
    expect(made.map(({ language }) => language)).toEqual(['fr', null]);
  });

  test('the static site is in the tournament’s language, and leaves the live site’s pages alone', async () => {
    const { director, anyone, desk, site } = await inPlay({ language: 'fr' });
    const files = unzipSync((await director.fetch(`${desk}/files/site`)).bytes);
    const front = strFromU8(files['index.html']);
    expect(front).toMatch(/<html lang="fr">.*src="assets\/site\.fr\.js/s);
    expect(front).not.toContain('<form');
    expect((await anyone.speaking('fr').fetch(site)).html).toContain('action="/language"');
  });
});

test.each([
  ['settings', 'rules', { secrecy: 'nonsense', sitOutPoints: 5 }],
  ['settings', 'rules', { 'tieBreaks.0': 'nonsense', sitOutPoints: 5 }],
  ['event', 'details', { language: 'nonsense', venue: 'Lyon' }],
  ['boards/b1', 'result', { ending: 'nonsense', 'count.0.austria': 5 }],
  ['boards/b1/seats', 'replace', { credit: 'nonsense', power: 'france', player: 'p8' }],
  ['boards/b1/settings', 'edit', { language: 'nonsense', table: '4' }],
  ['boards/b1/links', 'revoke-table', { kind: 'nonsense' }],
  ['rounds/2/roll-call', 'roll-call', { 'answer.p1': 'nonsense', 'answer.p2': 'playing' }],
  ['rounds/2/new-board', 'add', { variant: 'nonsense', 'seats.france': 'p1' }],
  ['clock', 'create', { end: 'nonsense' }],
  ['screens', 'show-0', { show: 'nonsense' }],
  ['screens', 'show-0', { show: 'rotation', rotation: ['clock', 'nonsense'] }],
  ['people', 'link', { 'person.p1': 'nonsense' }],
])('an unknown choice is refused, and never taken for the first: %s %s %j', async (path, form, fields) => {
  const { director, desk, store } = await inPlay();
  const before = await latestRevision(store.database);
  const page = await director.submit(`${desk}/${path}`, form, fields);
  expect([page.status, page.text]).toEqual([422, expect.stringContaining('not one of the choices')]);
  expect(await latestRevision(store.database)).toBe(before);
});

test('a template that shows a field which it was not given is an error, and no blank', () => {
  const forms = { csrfToken: '', pageToken: '', sent: new Form(), problem: null, problemShown: false };
  const surroundings = { language: ENGLISH, title: '', site: '', desk: '', published: false, forms };
  const failure = template('failure');
  expect(render(failure({ title: 'Lost', reason: '<none>' }), surroundings)).toContain('&lt;none&gt;');
  expect(() => render(failure({ title: 'Lost', raeson: 'None' }), surroundings)).toThrow('failure.hbs:3');
});
