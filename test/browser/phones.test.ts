// What is tapped or typed on a phone arrives, on an old one too.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { aBoard, aTournament, counts } from '../builders.ts';
import { folderWith } from '../product.ts';
import { openRoom, phoneFor, press, sees } from './room.ts';

const inPlay = (board = {}) =>
  folderWith(aTournament({ rounds: [{ boards: [aBoard(board)] }, { state: 'roll-call' }] }));
const box = (page: Page, power: string) => page.getByLabel(power, { exact: true });

/** Takes away what Safari gained in 15.4 and 16. */
async function asSafari15(phone: Page) {
  await phone.addInitScript(() => {
    Reflect.deleteProperty(SubmitEvent.prototype, 'submitter');
    for (const name of ['at', 'findLast', 'toSorted', 'toReversed'])
      Reflect.deleteProperty(Array.prototype, name);
  });
  await phone.reload();
  return phone;
}

test('on Safari 15, “In favour” is a yes and “Check in” checks in', async () => {
  const room = await openRoom(inPlay({ centres: { 1905: counts(0, 17, 17) } }));
  const voters = [
    await asSafari15(await phoneFor(room, 'players/p2')),
    await asSafari15(await phoneFor(room, 'players/p3')),
  ];
  await room.director.goto('/director/t/test-open/boards/b1/votes');
  await press(room.director, 'Open a secret vote');
  for (const voter of voters) await press(voter, 'In favour');
  await sees(voters[0], 'Draw between England and France', '.banner');
  await press(voters[0], 'Check in');
  await sees(voters[0], 'You are playing.');
});

test('on Safari 15, a tapped order replaces one of two that share a line', async () => {
  const room = await openRoom(inPlay());
  const recorder = await asSafari15(await phoneFor(room, 'boards/b1/links', 1));
  await box(recorder, 'Austria').fill('Vie-Gal. Bud-Ser.');
  for (const province of ['vie', 'boh'])
    await recorder.locator(`#map path[data-province="${province}"]`).first().dispatchEvent('click');
  await expect.poll(() => box(recorder, 'Austria').inputValue()).toBe('Bud-Ser.\nA Vie - Boh');
});

test('an unsaved draft outlasts another recorder’s save, and is shown apart once they have played the phase', async () => {
  const room = await openRoom(inPlay());
  const [first, second] = [
    await phoneFor(room, 'boards/b1/links', 1),
    await phoneFor(room, 'boards/b1/links', 1),
  ];
  await box(first, 'France').fill('Par - Bur');
  await box(second, 'Italy').fill('Ven - Pie');
  await press(second, /^Save$/);
  await first.reload();
  expect([await box(first, 'France').inputValue(), await box(first, 'Italy').inputValue()]).toEqual([
    'Par - Bur',
    'Ven - Pie',
  ]);
  await press(second, 'Adjudicate');
  await sees(first, 'Fall 1901', 'h1');
  expect(await box(first, 'France').inputValue()).toBe('Par - Bur');
  await first.reload();
  await sees(first, /France\s+Par - Bur/, '#unsaved');
  expect(await box(first, 'France').inputValue()).toBe('');
});

test('typed counts stay on switching to year-by-year entry', async () => {
  const { director } = await openRoom(inPlay());
  await director.goto('/director/t/test-open/boards/b1');
  await director.waitForSelector('.counts input:focus');
  await director.keyboard.type('1905 3 4 13 4 3 4 3');
  await director.getByRole('button', { name: 'Enter them year by year' }).click();
  await expect.poll(() => director.locator('.counts [name^="year."]').count()).toBeGreaterThan(9);
  await press(director, /^Save$/);
  await sees(director, 'after 1905');
});

test('a tapped unit stays marked when the map is drawn again for the order before', async () => {
  const room = await openRoom(folderWith(aTournament({ rounds: [{ boards: [aBoard({ centres: {} })] }] })));
  const recorder = await phoneFor(room, 'boards/b1/links', 1);
  // In one go, so that no answer can come between them.
  await recorder.evaluate(() => {
    for (const province of ['kie', 'den', 'mar'])
      document
        .querySelector(`#map path[data-province="${province}"]`)
        ?.dispatchEvent(new Event('click', { bubbles: true }));
  });
  await sees(recorder, 'F Kie - Den', '#read-germany');
  expect(await recorder.locator('.tapped[data-province="mar"]').count()).toBe(1);
});

test('a tap counts although the map is due to be drawn again while the finger is down', async () => {
  const room = await openRoom(inPlay({ centres: {} }));
  const recorder = await phoneFor(room, 'boards/b1/links', 1);
  const name = (id: string) => recorder.locator(`#map text[data-province="${id}"]`).first();
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await recorder.route('**', async (route) => {
    await held;
    await route.continue();
  });
  await box(recorder, 'England').fill('F Edi - Nth');
  await name('kie').hover({ force: true });
  await recorder.mouse.down();
  const answered = recorder.waitForEvent('requestfinished', (request) => request.method() === 'POST');
  release();
  await answered;
  await recorder.waitForTimeout(200);
  await recorder.mouse.up();
  await sees(recorder, 'F Kie: tap where it moves.', '.tapping');
  await sees(recorder, 'F Edi - Nth', '#read-england');
});
