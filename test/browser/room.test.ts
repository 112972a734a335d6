import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { inventedEvent } from '../../bench/invented-event.ts';
import { aBoard, aTournament, counts } from '../builders.ts';
import { folderWith } from '../product.ts';
import { follow, openRoom, phoneFor, press, scrollsSideways, sees } from './room.ts';

const DESK = '/director/t/test-open';
const SITE = '/t/test-open';

const inPlay = (centres = { 1905: counts(0, 12, 10, 0, 0, 0, 12) }) =>
  folderWith(
    aTournament({ rounds: [{ boards: [aBoard({ table: '4', centres })] }, { state: 'roll-call' }] }),
  );

test('players check in from their phones, and the roll call follows', async () => {
  const room = await openRoom(inPlay());
  const [first, second] = [await phoneFor(room, 'players/p1'), await phoneFor(room, 'players/p2')];
  await room.director.goto(`${DESK}/rounds/2/roll-call`);
  await sees(second, /England\s+Table 4/, '.banner');
  await press(first, 'Check in');
  await press(second, 'Play only if needed');
  await sees(room.director, '1 playing · 1 on standby', '#headcount');
  await first.goto(`${SITE}/standings`);
  await sees(first, 'Player 1', '.me');
});

test('a table’s report survives a failed send, waits for the director, then reaches open pages', async () => {
  const room = await openRoom(inPlay());
  const table = await phoneFor(room, 'boards/b1/links');
  const spectator = await room.phone();
  await spectator.goto(`${SITE}/standings`);
  await spectator.getByLabel('Find a name').fill('player 3');
  await room.director.goto(`${DESK}/inbox`);

  await table.getByLabel('Austria’s centres').focus();
  await table.keyboard.type('0 10 14 0 0 0 10');
  await table.route('**/b/*', (route) =>
    route.fulfill({ status: 200, contentType: 'text/html', body: 'Welcome to the hotel’s Wi-Fi' }),
  );
  await table.getByRole('button', { name: 'Send to the director' }).click();
  await sees(table, 'did not reach the director’s laptop', '#problem');
  expect(await table.getByLabel('France’s centres').inputValue()).toBe('14');
  await table.unroute('**/b/*');
  await press(table, 'Send to the director');
  await sees(table, 'It will count when the director accepts it');

  await sees(room.director, 'Board 1-1, 1906');
  await sees(spectator, '25.77', '.standings');
  await press(room.director, /^Accept$/);
  await sees(spectator, '49.49', '.standings');
  expect(await spectator.locator('.standings tbody tr:visible').count()).toBe(1);
  await press(table, 'Call the director');
  await sees(room.director, /\(Table 4\) is calling you/);
});

test('a table counts by tapping who owns each centre', async () => {
  const room = await openRoom(inPlay({}));
  const table = await phoneFor(room, 'boards/b1/links');
  await table.getByText('Or tap who owns each centre').click();
  await table.locator('[name="_owner"][value="france"]').check();
  for (const centre of ['Spain', 'Portugal', 'Munich'])
    await table.getByRole('button', { name: centre }).click();
  expect(
    await table
      .locator('.count')
      .evaluateAll((boxes) => boxes.map((box) => (box as HTMLInputElement).value).join()),
  ).toBe('3,3,6,2,3,4,3');
});

test('one vote fails and the next ends the board', async () => {
  const room = await openRoom(inPlay());
  const table = await phoneFor(room, 'boards/b1/links');
  const survivors = [
    await phoneFor(room, 'players/p2'),
    await phoneFor(room, 'players/p3'),
    await phoneFor(room, 'players/p7'),
  ];
  await table.getByText('Propose a draw or concession').click();
  await press(table, 'Open a secret vote');
  await press(survivors[0] as Page, 'Against');
  await press(survivors[1] as Page, 'In favour');
  await sees(table, 'Yet to vote: Player 7');
  expect(await table.locator('main').innerText()).not.toContain('failed');
  await press(survivors[2] as Page, 'In favour');
  await sees(table, 'England, France and Turkey failed in 1906');

  await table.getByText('Propose a draw or concession').click();
  await press(table, 'Open a secret vote');
  for (const survivor of survivors) await press(survivor, 'In favour');
  await sees(table, 'Draw between England, France and Turkey after 1905', '.banner');
});

test('the clock outlasts a restart, and a phone with the wrong time shows the same as the projector', async () => {
  const room = await openRoom(inPlay());
  const [projector, phone] = [await room.projector(), await room.phone()];
  await phone.clock.install({ time: Date.now() + 47 * 60_000 });
  await room.director.goto(`${DESK}/clock`);
  await press(room.director, 'Set up the clock');
  await press(room.director, /^Start$/);
  await press(room.director, 'Add five minutes');
  await projector.goto(`${SITE}/screens/main`);
  await phone.goto(`${SITE}/clock`);

  await room.stop();
  await sees(phone, 'not updating', '#stale');
  await room.start();
  await phone.locator('#stale').waitFor({ state: 'hidden' });
  await sees(phone, /^2[34]:\d\d$/, '.time');
  await room.director.goto(`${DESK}/screens`);
  await press(room.director, /^Clock$/);
  await sees(projector, /^2[34]:\d\d$/, '.clocks .time');
  await room.director.goto(`${DESK}/clock`);
  await press(room.director, 'Pause');
  await Promise.all([sees(phone, 'paused', '.period'), sees(projector, 'paused', '.period')]);
  expect(await phone.locator('.time').innerText()).toBe(await projector.locator('.time').innerText());
});

test('the finalists form the line and pick on their phones, live on the projector', async () => {
  const played = aBoard({ centres: { 1907: counts(9, 7, 6, 5, 4, 2, 1) }, ending: { type: 'time' } });
  const room = await openRoom(
    folderWith(
      aTournament({
        rules: { topBoard: { decides: 1, method: 'french' } },
        rounds: [{ boards: [played] }, {}],
      }),
    ),
  );
  const finalists: Page[] = [];
  for (let seed = 1; seed <= 7; seed++) finalists.push(await phoneFor(room, `players/p${seed}`));
  const projector = await room.projector();
  await projector.goto(`${SITE}/screens/main`);
  await room.director.goto(`${DESK}/screens`);
  await press(room.director, /^Top board$/);
  await room.director.goto(`${DESK}/top-board`);
  await press(room.director, 'Confirm the seeds');

  await sees(finalists[5] as Page, 'loses every tie with them');
  expect(await finalists[0]?.getByRole('button', { name: 'At the front' }).count()).toBe(0);
  for (const finalist of finalists.slice(0, 6).reverse()) await press(finalist, /^At the front/);
  await sees(projector, 'Player 1 picks a power');
  const powers = ['Turkey', 'Russia', 'Italy', 'Germany', 'France', 'England', 'Austria'];
  for (const [index, finalist] of finalists.entries()) await press(finalist, powers[index] ?? '');
  await sees(projector, /Player 1\s+T\s*Turkey[\s\S]*Player 7\s+A\s*Austria/);
});

test('a recorder plays 1901 from messy orders, and the standings change', async () => {
  const room = await openRoom(inPlay({}));
  const recorder = await phoneFor(room, 'boards/b1/links', 1);
  const spectator = await room.phone();
  await spectator.goto(`${SITE}/standings`);
  await recorder
    .getByLabel('England', { exact: true })
    .fill('Edi - Nor; fleet london -> Engish Chanel, Liv-York');
  await recorder.getByLabel('France', { exact: true }).fill('1. Marseille to Spain\n2. A Par => Picardie');
  await recorder.getByRole('button', { name: 'F Edi - Nth' }).waitFor();
  await press(recorder, 'F Edi - Nth');
  await recorder.getByLabel('Enlarge the map').last().check();
  for (const province of ['kie', 'den'])
    await recorder
      .locator(`#map text[data-province="${province}"], #map [data-province="${province}"] text`)
      .first()
      .dispatchEvent('click');
  await sees(recorder, 'F Kie - Den', '#read-germany');
  await press(recorder, 'Adjudicate');
  await sees(recorder, /Move the fleet in Edinburgh to (the )?North Sea/);
  await recorder.getByLabel('Move the fleet in Edinburgh').check();
  await room.director.goto(`${DESK}/clock`);
  await press(room.director, 'Set up the clock');
  await sees(recorder, 'not started');
  expect(await recorder.getByLabel('Move the fleet in Edinburgh').isChecked()).toBe(true);

  await recorder.getByLabel('England', { exact: true }).fill('North Sea convoys York-Norway\nA Yor - Nwy');
  await recorder.getByLabel('France', { exact: true }).fill('Spain xxx, Pic - Belgium');
  await press(recorder, 'Adjudicate');
  await sees(recorder, 'France may build 2');
  await room.director.goto(`${DESK}/inbox`);
  await sees(room.director, /3\s+4\s+5\s+4\s+3\s+4\s+3/);
  await press(room.director, /^Accept$/);
  await sees(spectator, /^1\s+Player 3[\s\S]*25/, '.standings tbody tr');
  await spectator.goto(`${SITE}/boards/1-1`);
  await follow(spectator, 'Follow it on the map');
  await follow(spectator, '← Fall 1901');
  await sees(spectator, 'F Nth C A Yor - Nwy');

  await press(recorder, 'Go back a phase');
  await spectator.goto(`${SITE}/boards/1-1`);
  await sees(spectator, 'No counts yet');
});

test('at championship size, public pages are accessible, fit 360 px and weigh under 60 KB', async () => {
  const event = inventedEvent(1);
  const room = await openRoom(folderWith(event));
  const pages = [
    '',
    'standings',
    'rounds/5',
    'rounds/5/by-name',
    'boards/1-1',
    'players',
    'players/p1',
    'best-countries',
    'statistics',
    'scoring/carnage',
    'clock',
  ];
  for (const [index, path] of pages.entries()) {
    const phone = await room.phone();
    await phone.emulateMedia({ colorScheme: index % 2 === 0 ? 'light' : 'dark' });
    await phone.goto(`/t/${event.slug}/${path}`);
    await phone.evaluate(() => document.fonts.ready.then(() => null));
    const bytes = await phone.evaluate(() =>
      performance
        .getEntries()
        .reduce((total, entry) => total + ((entry as PerformanceResourceTiming).transferSize ?? 0), 0),
    );
    const { violations } = await new AxeBuilder({ page: phone }).analyze();
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
    expect({
      path,
      serious,
      sideways: await scrollsSideways(phone),
      light: bytes > 10_000 && bytes < 60_000,
    }).toEqual({ path, serious: [], sideways: false, light: true });
    if (path === 'standings') {
      const total = await phone.locator('td.total').first().boundingBox();
      expect((total?.x ?? 360) + (total?.width ?? 0)).toBeLessThanOrEqual(360);
    }
    await phone.context().close();
  }
});
