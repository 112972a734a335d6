import { describe, expect, test } from 'vitest';
import { formsOn } from '../../bench/forms.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { fullYear } from '../../diplomacy/variant.ts';
import { boardAt, resultFromSheet } from '../../tournament/results/paper-sheet.ts';
import { aBoard, aTournament, counts, ids, refusalOf } from '../builders.ts';
import { TRIANGLE } from '../scoring/results.ts';
import { openSite } from '../site.ts';

const FINAL = counts(0, 12, 5, 0, 2, 3, 12);
const sheet = (table, figures = FINAL, more = {}) => ({
  table,
  ...Object.fromEntries(Object.entries(figures).map(([power, count]) => [`count.${power}`, count])),
  ...more,
});
const event = (rules = {}, first = {}) =>
  aTournament({
    players: 14,
    rules: { lastYear: 1908, ...rules },
    rounds: [
      {
        boards: [
          aBoard({ table: '1', ...first }),
          aBoard({ id: 'b2', name: '1-2', table: 'Garden room', players: ids(8, 14) }),
        ],
      },
    ],
  });

async function atTheDesk(tournament = event()) {
  const site = await openSite(tournament);
  const path = `${site.desk}/results`;
  return {
    ...site,
    path,
    send: (fields, by = site.director) => by.submit(path, 'sheet', fields),
    again: (page, fields = {}) =>
      site.director.post(path, formsOn(page.html).find(({ key }) => key === 'sheet').fields, fields),
    result: async () => (await site.stored()).rounds[0].boards[0].result,
  };
}

describe('reading a sheet', () => {
  test.each([
    [9, STANDARD, 1909],
    [11, STANDARD, 1911],
    [1909, STANDARD, 1909],
    [56, TRIANGLE, 1456],
    [2, TRIANGLE, 1502],
  ])('the year %i', (typed, variant, year) => {
    expect(fullYear(typed, variant)).toBe(year);
  });

  const read = (ending, figures = FINAL) =>
    resultFromSheet(aBoard().result, { year: 1908, counts: figures, eliminated: {}, ending }, STANDARD);

  test.each([
    ['', { type: 'time' }],
    ['e, t', { type: 'draw', powers: ['england', 'turkey'] }],
    ['=', { type: 'draw', powers: ['england', 'france', 'italy', 'russia', 'turkey'] }],
    ['+e', { type: 'concession', power: 'england' }],
  ])('the ending “%s”', (typed, ending) => {
    expect(read(typed).value.ending).toEqual(ending);
  });

  test.each([
    ['t', 'one-letter'],
    ['ex', 'unknown-power'],
    ['+', 'unknown-power'],
    ['+et', 'no-winner'],
  ])('“%s” is asked about', (typed, code) => {
    expect(refusalOf(read(typed))).toBe(`${code} at ending`);
  });

  test('a table is found by its number, its first letters or its board, and one still in play comes first', () => {
    expect(['1', 'gard', '1-2'].map((typed) => boardAt(event(), typed).value.board.id)).toEqual([
      'b1',
      'b2',
      'b2',
    ]);
    expect(refusalOf(boardAt(event(), '2'))).toBe('unknown-table at table');
    const next = { boards: [aBoard({ id: 'b3', name: '2-1', table: '1' })] };
    const overlapping = (first) => aTournament({ players: 14, rounds: [event({}, first).rounds[0], next] });
    expect(refusalOf(boardAt(overlapping({}), '1'))).toBe('several-boards at table');
    expect(
      boardAt(overlapping({ centres: { 1908: FINAL }, ending: { type: 'time' } }), '1').value.board.id,
    ).toBe('b3');
  });
});

test('a sheet keeps the reported years, is stored once however often it is sent, and replaces a result only when told twice', async () => {
  const { send, again, result } = await atTheDesk(
    event({}, { centres: { 1903: counts(4, 5, 5, 5, 4, 6, 5) } }),
  );
  await send(sheet('1'));
  expect(await result()).toMatchObject({ centres: { 1903: {}, 1908: FINAL }, ending: { type: 'time' } });
  expect((await send(sheet('1'))).text).toContain('Nothing needed changing');
  const asked = await send(sheet('1', FINAL, { year: 7 }));
  expect([asked.status, Object.keys((await result()).centres)]).toEqual([422, ['1903', '1908']]);
  await again(asked);
  expect(Object.keys((await result()).centres)).toEqual(['1903', '1907']);
});

test('a stale page shows what came in meanwhile, and a draw against the rules needs the director’s tick', async () => {
  const { director, path, send, again, result, assistant } = await atTheDesk(
    event({ votes: { dias: true } }),
  );
  const stale = await director.open(path, 'sheet');
  await send(sheet('1'), await assistant());
  const refused = await stale(sheet('1', FINAL, { ending: 'et' }));
  expect([refused.status, refused.text.includes('What is stored now')]).toEqual([409, true]);
  const departing = await again(refused);
  expect([departing.text.includes('tick the box'), (await result()).ending.type]).toEqual([true, 'time']);
  await again(departing, { departs: /name="departs" value="([^"]+)"/.exec(departing.html)[1] });
  expect((await result()).ending).toEqual({ type: 'draw', powers: ['england', 'turkey'] });
});

test('years of elimination are asked for only where they matter, and may be left unknown', async () => {
  const { send, again, result } = await atTheDesk(event({ scoring: 'carnage' }));
  expect((await send(sheet('gar', counts(0, 12, 5, 1, 2, 2, 12)))).status).toBe(200);
  const asked = await send(sheet('1'));
  expect(asked.text).toContain('It matters when Austria and Germany went out');
  expect([...asked.html.matchAll(/name="eliminated\.(\w+)"/g)].map(([, power]) => power)).toEqual([
    'austria',
    'germany',
  ]);
  await again(asked, { 'eliminated.austria': 4 });
  expect((await result()).eliminated).toEqual({ austria: 1904 });
});

test('an assistant can neither see nor replace a hidden result', async () => {
  const { send, assistant, result } = await atTheDesk(
    event({ secrecy: 'hidden' }, { centres: { 1908: FINAL }, ending: { type: 'time' } }),
  );
  const page = await send(sheet('1', counts(5, 5, 5, 5, 5, 5, 4)), await assistant());
  expect([
    page.text.includes('only the director can correct it'),
    /Time called after|44\.17/.test(page.text),
  ]).toEqual([true, false]);
  expect((await result()).centres[1908]).toEqual(FINAL);
});

test('Today times each board’s last report, not its acceptance, and cancels a vote', async () => {
  const { director, anyone, desk, link, time, services, stored } = await atTheDesk();
  const table = await link('table', 'b1');
  await anyone.submit(table, 'report', sheet('', counts(4, 4, 4, 4, 4, 4, 4), { year: 1901 }));
  time.ahead = 12.5 * 60_000;
  const decide = formsOn((await director.fetch(desk)).html).find(({ key }) => key.startsWith('decide'));
  const accepted = await director.post(desk, decide.fields);
  expect([...accepted.text.matchAll(/\d+ min\b/g)].flat()).toEqual(['12 min']);

  await anyone.submit(table, 'propose');
  const { id } = services.votes.on(await stored(), 'b1');
  await director.submit(desk, `cancel-vote-${id}`, { motion: id });
  expect(services.votes.on(await stored(), 'b1')).toBeUndefined();
});
