import { describe, expect, test } from 'vitest';
import { OPENING_POSITION } from '../../adjudicator/position.ts';
import { formsOn } from '../../bench/forms.ts';
import { latestRevision } from '../../db/log.ts';
import { formatTournamentFile } from '../../formats/tournament-file/format.ts';
import { parseTournamentFile } from '../../formats/tournament-file/parse.ts';
import { bareArchive } from '../../tournament/archive.ts';
import { aBoard, aTournament, counts } from '../builders.ts';
import { english } from '../english.ts';
import { orderOf, sourcesOf, wordsOn } from '../print/drawing.ts';
import { openSite } from '../site.ts';
import { openLinked } from '../web-home/installations.ts';
import { expectPagesTold } from './live-watch.ts';

const AFTER_1901 = { ...OPENING_POSITION.centres, ser: 'austria', nwy: 'england' };
const COUNTS = counts(4, 4, 3, 3, 3, 4, 3);
const TYPED = { 'owner.ser': 'a', 'owner.nwy': ' E', 'owner.bel': '-' };
const ON_THE_MAP = 'Map of the board, Centres after 1901. Austria: 4 centres. England: 4 centres.';

const event = (board = {}, rules = {}) =>
  aTournament({ rules, rounds: [{ boards: [aBoard({ centres: { 1901: COUNTS }, ...board })] }] });

async function openGrid(board = {}, rules = {}) {
  const site = await openSite(event(board, rules));
  return {
    ...site,
    grid: `${site.desk}/boards/b1/centres`,
    board: async () => (await site.stored()).rounds[0].boards[0],
    shown: async () => (await site.anyone.fetch(`${site.site}/boards/1-1`)).html.includes(ON_THE_MAP),
  };
}

test('an assistant types a year, twice over; pages hear of the map; and the director can undo it', async () => {
  const site = await openGrid();
  const { result } = await site.board();
  const send = await (await site.assistant()).open(site.grid, 'owners');
  const table = await site.link('table', 'b1');
  await expectPagesTold(site, [`${site.site}/boards/1-1`, table], () => send(TYPED));
  const revision = await latestRevision(site.store.database);
  expect((await send(TYPED)).status).toBe(200);
  expect(await site.board()).toMatchObject({ owners: { 1901: AFTER_1901 }, result });
  expect(await site.shown()).toBe(true);
  expect((await site.anyone.fetch(table)).html).toMatch(
    /from the score sheet after 1901.*data-centre="ser" data-owner-was="austria"/s,
  );
  await site.director.submit(`${site.desk}/screens`, 'show-0', { show: 'map' });
  expect((await site.anyone.fetch(`${site.site}/screens/main`)).html).toContain(ON_THE_MAP);

  await site.director.submit(`${site.desk}/history`, 'undo', { revision });
  expect([(await site.board()).owners, await site.shown()]).toEqual([{}, false]);
});

test('owners that disagree with the counts are kept, and shown once either is corrected', async () => {
  const { director, desk, grid, shown, board } = await openGrid({
    centres: { 1901: counts(5, 4, 3, 3, 3, 4, 3) },
  });
  expect((await director.submit(grid, 'owners', TYPED)).text).toContain(
    'Austria has 4 here and 5 in the result',
  );
  expect([(await board()).owners[1901], await shown()]).toEqual([AFTER_1901, false]);
  expect((await director.fetch(grid)).text).toContain('disagrees with the counts');
  await director.submit(`${desk}/boards/b1`, 'result', { 'count.0.austria': 4 });
  expect(await shown()).toBe(true);
  await director.submit(grid, 'owners', { remove: 'yes' });
  expect([(await board()).owners, await shown()]).toEqual([{}, false]);
});

test('a wrong letter and a stale form are refused with what was typed, and another year is not stale', async () => {
  const { director, grid, board } = await openGrid();
  const [first, second, later] = await Promise.all(
    [grid, grid, `${grid}?year=1902`].map((path) => director.open(path, 'owners')),
  );
  const wrong = await first({ ...TYPED, 'owner.spa': 'X' });
  expect([wrong.status, wrong.text]).toEqual([
    422,
    expect.stringContaining('Spain: “X” is not a power’s letter'),
  ]);
  await first(TYPED);
  const stale = await second({ 'owner.spa': 'F' });
  expect(stale.status).toBe(409);
  await director.post(grid, formsOn(stale.html).find(({ key }) => key === 'owners').fields);
  expect((await later({ 'owner.bul': 'T' })).status).toBe(200);
  expect((await board()).owners).toEqual({
    1901: { ...AFTER_1901, spa: 'france' },
    1902: { ...OPENING_POSITION.centres, bul: 'turkey' },
  });
});

test('each year starts from the one before, and has its own public page until the game ends earlier', async () => {
  const { director, anyone, site, desk, grid } = await openGrid({ centres: { 1901: COUNTS, 1902: COUNTS } });
  expect((await director.submit(`${grid}?year=1901`, 'owners', TYPED)).text).toMatch(
    /Centres after 1902 .*Not saved yet. The boxes start from 1901/,
  );
  await director.submit(`${grid}?year=1903`, 'owners');
  const yearOn = async (path = '') =>
    /Centres after (\d+)/.exec((await anyone.fetch(`${site}/boards/1-1${path}`)).text)?.[1];
  expect([await yearOn(), await yearOn('/centres/1901'), await yearOn('/centres/1902')]).toEqual([
    '1903',
    '1901',
    undefined,
  ]);
  await director.submit(`${desk}/boards/b1`, 'result', { ending: 'time' });
  expect(await yearOn()).toBe('1901');
  expect((await director.fetch(`${grid}?year=1903`)).text).toContain('The game ended after 1902');
});

test('a recorded game fills the boxes, and a difference from it is pointed out', async () => {
  const { director, anyone, grid, link } = await openGrid({ centres: undefined });
  for (const orders of ['Bud - Ser', ''])
    await anyone.submit(await link('recorder', 'b1'), 'orders', {
      'orders.austria': orders,
      adjudicate: 'yes',
    });
  expect((await director.fetch(grid)).html).toMatch(
    /name="owner.ser"[^>]* value="A".*recorded game after 1901/s,
  );
  expect((await director.submit(grid, 'owners', TYPED)).text).toContain('another owner for Norway.');
});

test.each(['frozen', 'hidden'])('under %s standings the map is as secret as the result', async (secrecy) => {
  const { director, anyone, site, desk, grid, shown } = await openGrid(
    { owners: { 1901: AFTER_1901 } },
    { secrecy },
  );
  await director.submit(`${desk}/screens`, 'show-0', { show: 'map' });
  expect(await shown()).toBe(false);
  expect((await anyone.fetch(`${site}/boards/1-1/centres/1901`)).status).toBe(404);
  expect((await anyone.fetch(`${site}/screens/main`)).text).toContain('No recorded game');
  expect((await director.fetch(grid)).html).toContain(ON_THE_MAP);
});

test('an assistant can neither read nor change the grid of a hidden result', async () => {
  const { director, assistant, desk, grid, board } = await openGrid(
    { owners: { 1901: AFTER_1901 } },
    { secrecy: 'hidden' },
  );
  const send = await (await assistant()).open(grid, 'owners');
  await director.submit(`${desk}/boards/b1`, 'result', { ending: 'time' });
  const { text, html } = await send({ remove: 'yes' });
  expect([text.includes('only the director'), html.includes('owner.ser')]).toEqual([true, false]);
  expect((await board()).owners[1901]).toEqual(AFTER_1901);
});

test('a web home gets the map', async () => {
  const { laptop, home } = await openLinked(event());
  await laptop.director.submit(`${laptop.desk}/boards/b1/centres`, 'owners', TYPED);
  await expect
    .poll(async () => (await home.anyone.fetch('/t/test-open/boards/1-1')).html, { timeout: 20_000 })
    .toContain(ON_THE_MAP);
});

test('the score sheet’s grid and the conference map print what was typed', () => {
  const sources = sourcesOf(event({ owners: { 1901: AFTER_1901 } }));
  const printed = (document: string, choices) => wordsOn(sources, orderOf(document, { choices })).join();
  expect(printed('score-sheets', { ownership: 'yes' })).toMatch(/Belgium\|–\|–\|\|.*Serbia\|–\|A\|\|/);
  expect(printed('conference-map', { show: 'positions' })).toMatch(/Centres after 1901.*Austria\|4/s);
});

describe('the tournament file', () => {
  const written = (board: object) => formatTournamentFile(bareArchive(event(board)));

  test('keeps the owners, and needs no newer version for them', () => {
    const file = written({ owners: { 1901: AFTER_1901 } });
    expect(JSON.parse(file).format).toBe('topboard/1');
    expect(parseTournamentFile(file).value.tournament.rounds[0].boards[0].owners).toEqual({
      1901: AFTER_1901,
    });
  });

  test.each([
    [{ owners: { 1901: { bur: 'france' } } }, 'bur'],
    [{ owners: { 1901: { par: 'spain' } } }, 'spain'],
    [{ owners: { 1900: AFTER_1901 } }, '1901'],
    [{ owners: { 1901: AFTER_1901 }, variant: 'provincial', centres: undefined }, 'no map for'],
  ])('refuses %j', (board, cause) => {
    expect(english(parseTournamentFile(written(board)).problem.message)).toContain(cause);
  });
});
