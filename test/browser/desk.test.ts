// The director's desk at 101 players, on a laptop of 1366 by 768. It counts the keys and measures the page.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { aBoard, aTournament, counts, ids } from '../builders.ts';
import { folderWith } from '../product.ts';
import { openRoom, phoneFor, press, scrollsSideways, sees } from './room.ts';

const DESK = '/director/t/test-open';
const FIRST = 'Ada Bruno Cyril Dana Émile Fay Gustav Hana Ivo Joanna Kai'.split(' ');
const LAST = 'Okoro Berg Dumont Weiss Haddad Lind Mori Petit Silva Novak'.split(' ');
const PLAYERS = ids(1, 101).map((_, index) => ({
  name: `${FIRST[index % 11]} ${LAST[index % 10]}`,
  paid: index > 0,
}));

async function deskOf(parts: object) {
  const room = await openRoom(folderWith(aTournament({ players: PLAYERS, ...parts })));
  await room.director.setViewportSize({ width: 1366, height: 768 });
  return room;
}

const isInView = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((found) =>
      found
        .map((one) => one.getBoundingClientRect())
        .map(({ top, bottom, right }) => top >= 0 && bottom <= innerHeight && right <= innerWidth),
    );

test('a player is checked in with a few letters and Enter, and a walk-in loses nobody’s mark', async () => {
  const room = await deskOf({});
  const { director } = room;
  await director.goto(`${DESK}/rounds/1/roll-call`);
  // With no pause between them, and no click.
  await director.keyboard.type('br be\nemi ha\nad ok\n');
  await sees(director, '3 playing', '#headcount');
  await sees(director, /Checked in Ada Okoro for round 1[\s\S]*Ada Okoro has not paid/, '#receipt');
  await director.getByRole('button', { name: 'Undo' }).click();
  await sees(director, '2 playing', '#headcount');
  await director.keyboard.type('ad ok\n');
  await sees(director, '3 playing', '#headcount');

  await director.keyboard.type('ada\n');
  expect([
    await director.locator('.roll li:visible').count(),
    await director.locator('#search').inputValue(),
  ]).toEqual([10, 'ada']);
  await director.keyboard.press('Escape');
  await director.keyboard.type('Zed Walkin\n');
  expect(await director.locator(':focus').innerText()).toBe('Register and check in');
  await director.keyboard.type('\n');
  await sees(director, '4 playing', '#headcount');

  const phone = await phoneFor({ ...room, director: await director.context().newPage() }, 'players/p50');
  await press(phone, 'Check in');
  await press(phone, 'I can sit out if needed');
  await director.bringToFront();
  await director.mouse.wheel(0, 2000);
  await sees(director, '5 playing', '#headcount');
  expect(await isInView(director, '#search, #headcount')).toEqual([true, true]);
  await director.keyboard.type('cy du\nda we\nfa li\n');
  await sees(director, `Sitting out: ${PLAYERS[49].name} (offered)`, '#ways');

  await room.stop();
  await director.keyboard.type('gu mo\n');
  await sees(director, /gu mo.*did not reach/, '#receipt');
  expect(await director.locator('#search').inputValue()).toBe('gu mo');
});

test('all 14 boards fit one screen, and a paper result takes its table, seven counts and Enter', async () => {
  const SO_FAR = counts(4, 5, 5, 5, 4, 6, 5);
  const boards = ids(1, 14).map((_, index) =>
    aBoard({
      id: `b${index + 1}`,
      name: `1-${index + 1}`,
      table: `${index + 1}`,
      players: ids(index * 7 + 1, index * 7 + 7),
      centres: index === 11 ? {} : { 1903: SO_FAR },
      callsDirector: index > 10,
    }),
  );
  const reports = boards.slice(4).map(({ id }) => ({
    board: id,
    source: 'table',
    year: 1904,
    counts: counts(3, 6, 5, 5, 4, 6, 5),
    ending: null,
  }));
  const { director } = await deskOf({ rules: { lastYear: 1908 }, rounds: [{ boards }], reports });
  await director.goto(`${DESK}/clock`);
  await press(director, 'Set up the clock');
  await director.goto(DESK);
  expect(await isInView(director, '.control-room tbody tr')).toEqual(Array(14).fill(true));
  expect((await director.locator('.control-room tbody th').allInnerTexts()).join(' ')).toBe(
    '12 13 14 5 6 7 8 9 10 11 1 2 3 4',
  );
  await sees(director, /Calling you[\s\S]*Report for 1904: 3 6 5 5 4 6 5/, '#board-b12');
  await press(director, 'Done');
  await press(director, 'Accept');
  await sees(director, /1904\s+3\s+6/, '#board-b13');
  await director.getByLabel('Find a name').fill(PLAYERS[60].name);
  await sees(director, /^\D+Table 9 · Board 1-9 · Italy$/, '.whereabouts');

  await director.goto(`${DESK}/results`);
  async function enter(keys: string, preview: RegExp) {
    await director.waitForSelector('[name="table"]:focus');
    await director.keyboard.type(keys);
    await sees(director, preview, '#preview');
    await Promise.all([director.waitForEvent('load'), director.keyboard.press('Enter')]);
  }
  await enter('3 0 12 5 0 2 3 12', /Time called after 1908[\s\S]*44\.17/);
  await enter('1 0 12 5 0 2 3 12 7eft', /Draw between England, France and Turkey after 1907/);
  await sees(director, '2 of 14 boards ended');

  await director.keyboard.type('3 5 5 5 5 5 5 4\n');
  await sees(director, /already has another result[\s\S]*What is stored now/, '.sheet');
  await Promise.all([director.waitForEvent('load'), director.keyboard.press('Enter')]);
  await sees(director, 'Corrected', '.notice');

  await director.setViewportSize({ width: 360, height: 740 });
  for (const path of ['', '/results', '/rounds/1/roll-call']) {
    await director.goto(DESK + path);
    expect([path, await scrollsSideways(director)]).toEqual([path, false]);
  }
});
