// Chromium, made to lack what the oldest supported browsers lack, and to fail as still older ones do.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { openRoom, phoneFor, press, type Room, sees } from '../browser/room.ts';
import { SCRIPT_FEATURES } from '../browser/too-new.ts';
import { aBoard, aTournament, counts } from '../builders.ts';
import { folderWith } from '../product.ts';

const DESK = '/director/t/test-open';

const inPlay = (centres = {}) =>
  folderWith(aTournament({ rounds: [{ boards: [aBoard({ centres })] }, { state: 'roll-call' }] }));
const deadButtons = (page: Page) => page.locator('button[type="button"]:visible').allInnerTexts();

async function startClock({ director }: Room) {
  await director.goto(`${DESK}/clock`);
  await press(director, 'Set up the clock');
  await press(director, /^Start$/);
}

async function asTheOldest(page: Page) {
  await page.addInitScript(
    (features) => {
      const find = (path: string) => path.split('.').reduce((from, name) => from?.[name], window);
      const members = features.flatMap(({ owner, name }) => {
        if (owner === 'Window') return [[window, name]];
        return [find(owner), find(owner)?.prototype].map((holder) => [holder, name]);
      });
      for (const [holder, name] of members) if (holder) Reflect.deleteProperty(holder, name);
    },
    SCRIPT_FEATURES.filter(({ isTooNew }) => isTooNew),
  );
  await page.reload();
  expect(await page.evaluate('[typeof structuredClone, typeof [].toReversed].join()')).toBe(
    'undefined,undefined',
  );
  await page.waitForSelector('html.scripted');
  return page;
}

test('in the oldest browsers, the clock runs, pages are live, and taps are understood', async () => {
  const room = await openRoom(inPlay());
  const player = await asTheOldest(await phoneFor(room, 'players/p1'));
  const table = await asTheOldest(await phoneFor(room, 'boards/b1/links'));
  const recorder = await asTheOldest(await phoneFor(room, 'boards/b1/links', 1));
  await startClock(room);
  await player.waitForSelector('.clock[data-state="running"]');
  await player.getByRole('button', { name: 'Warning sounds' }).click();
  await player.waitForSelector('[data-sound][aria-pressed="true"]');
  await press(player, 'Check in');
  await sees(player, 'You are playing.');

  await table.getByText('Or tap who owns each centre').click();
  await table.getByRole('button', { name: 'Serbia' }).click();
  await press(table, 'Send to the director');
  await sees(table, /Your report for 1901[\s\S]*4\s+3\s+3\s+3\s+3\s+4\s+3/);

  for (const province of ['vie', 'boh'])
    await recorder.locator(`#map path[data-province="${province}"]`).first().dispatchEvent('click');
  await sees(recorder, 'A Vie - Boh', '#read-austria');
  await press(recorder, 'Adjudicate');
  await sees(recorder, 'Fall 1901', 'h1');
});

/** Changes scripts on their way to the page. Their faults are expected, so they are kept from the room. */
async function withScripts(page: Page, change: (source: string) => string, names = /\.js\b/) {
  await page.addInitScript(`addEventListener('error', (event) => event.preventDefault());
    addEventListener('unhandledrejection', (event) => event.reason.message === 'Too old' && event.preventDefault());`);
  await page.route(names, async (route) => {
    const url = route.request().url().replace('topboard.lan', '127.0.0.1');
    const source = await (await fetch(url)).text();
    await route.fulfill({ contentType: 'text/javascript; charset=utf-8', body: change(source) });
  });
  await page.reload();
  return page;
}

const unreadable = (source: string) => `${source} # #`;

/** Every script listens for something as it starts. */
const throwsAfter = (listeners: number) => (source: string) =>
  `{ let left = ${listeners};
     document.addEventListener = function (...given) {
       if (left-- <= 0) throw new TypeError('Too old');
       EventTarget.prototype.addEventListener.apply(this, given);
     }; }
   ${source}`;

test.each([
  ['cannot be parsed', unreadable, /\.js\b/],
  ['throws at once', throwsAfter(0), /\.js\b/],
  ['throws part of the way through', throwsAfter(9), /site[^/]*\.js\b/],
])('where the script %s, the forms work and the page says that it is not live', async (_, change, names) => {
  const room = await openRoom(inPlay({ 1905: counts(0, 17, 17) }));
  await startClock(room);
  const old = async (deskPage: string, nth = 0) =>
    withScripts(await phoneFor(room, deskPage, nth), change, names);
  const [player, table, recorder] = [
    await old('players/p2'),
    await old('boards/b1/links'),
    await old('boards/b1/links', 1),
  ];
  await sees(player, 'do not update by themselves');
  expect(await deadButtons(player)).toEqual([]);
  await press(player, 'Check in');
  await sees(player, 'You are playing.');
  await press(player, 'Calculate');
  await sees(player, 'The game would score');

  await table.getByLabel('England’s centres').fill('40');
  await press(table, 'Send to the director');
  await sees(table, 'Austria has no count for 1906', '#problem');
  expect(await table.getByLabel('England’s centres').inputValue()).toBe('40');
  await table.getByText('Propose a draw or concession').click();
  await press(table, 'Open a secret vote');
  await player.goto(player.url());
  await press(player, 'In favour');
  await table.goto(table.url());
  await sees(table, 'Yet to vote: Player 3');

  await recorder.getByLabel('France', { exact: true }).fill('Par - Bur');
  await press(recorder, 'Adjudicate');
  await sees(recorder, 'Paris to Burgundy');
});

test('without any script, no page of the room offers a button that needs one', async () => {
  const room = await openRoom(inPlay());
  await startClock(room);
  const phone = await withScripts(await room.phone(), unreadable);
  for (const path of ['standings', 'players/p1', 'clock', 'screens/main']) {
    await phone.goto(`/t/test-open/${path}`);
    await sees(phone, 'do not update by themselves');
    expect({ path, dead: await deadButtons(phone) }).toEqual({ path, dead: [] });
  }
});

test('where only a page’s own script fails, its taps are not offered', async () => {
  const room = await openRoom(inPlay());
  for (const [nth, offer] of ['Or tap who owns each centre', 'Tap a unit on the map'].entries()) {
    const phone = await phoneFor(room, 'boards/b1/links', nth);
    await sees(phone, offer);
    await withScripts(phone, unreadable, /(table|recorder)[^/]*\.js\b/);
    await phone.waitForSelector('html.scripted');
    expect(await phone.locator('body').innerText()).not.toMatch(new RegExp(`${offer}|by themselves`));
  }
});
