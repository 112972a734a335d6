// The clock on a phone that is locked and woken. Chromium is made to behave as an iPhone does.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { openRoom, press, sees } from '../browser/room.ts';
import { aBoard, aTournament } from '../builders.ts';
import { folderWith } from '../product.ts';

const CLOCK = '/t/test-open/clock';
const PROJECTOR = '/t/test-open/screens/main';
const SOON = { timeout: 20_000 };

async function roomWithClock() {
  const room = await openRoom(folderWith(aTournament({ rounds: [{ boards: [aBoard()] }] })));
  await room.director.goto('/director/t/test-open/clock');
  await press(room.director, 'Set up the clock');
  await press(room.director, /^Start$/);
  return room;
}

/** Notes in `heard` the pitch of each tone that reaches the speaker, and lets `lock` stop the sound. */
function withSpeaker() {
  const heard: number[] = [];
  let latest: AudioContext;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      latest = this;
    }
  };
  window.OscillatorNode = class extends OscillatorNode {
    isCut = false;
    start(when: number) {
      this.addEventListener('ended', () => this.isCut || heard.push(this.frequency.value));
      super.start(when);
    }
    disconnect() {
      this.isCut = true;
      super.disconnect();
    }
  };
  async function lock(state: string, needsTap: boolean) {
    await latest.suspend();
    if (!needsTap) return;
    Object.defineProperties(latest, {
      state: { value: state },
      resume: { value: () => new Promise(() => {}) },
    });
  }
  Object.assign(window, { heard, lock });
}

const soundButton = (page: Page) => page.getByRole('button', { name: 'Warning sounds' });
const hears = (page: Page, pitches: number[]) =>
  expect.poll(() => page.evaluate('heard'), SOON).toEqual(pitches);
const wake = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const isPressed = (page: Page, pressed: boolean) =>
  expect.poll(() => soundButton(page).getAttribute('aria-pressed'), SOON).toBe(String(pressed));

async function withSoundsOn(page: Page, path = CLOCK) {
  await page.addInitScript(withSpeaker);
  await page.goto(path);
  await soundButton(page).click();
  await hears(page, [660]);
  return page;
}

test('sounds come back by themselves where the phone allows it, without those that were missed', async () => {
  const room = await roomWithClock();
  const phone = await withSoundsOn(await room.phone());
  await phone.evaluate('lock("suspended", false)');
  await press(room.director, 'Skip');
  await sees(phone, 'Order writing', '.period');
  await wake(phone);
  await isPressed(phone, true);
  // Longer than the tone that was missed.
  await phone.waitForTimeout(2000);
  await hears(phone, [660]);

  await press(room.director, 'Skip');
  await hears(phone, [660, 440]);
  expect(await phone.locator('.sounds-off').isVisible()).toBe(false);
});

test('otherwise the page says that they are off, and a tap brings them back', async () => {
  const room = await roomWithClock();
  const phone = await withSoundsOn(await room.phone());
  const heard = [660];
  for (const state of ['interrupted', 'suspended', 'running']) {
    await phone.evaluate(`lock("${state}", true)`);
    await wake(phone);
    await sees(phone, 'The sounds are off.');
    await isPressed(phone, false);
    await soundButton(phone).click();
    heard.push(660);
    await hears(phone, heard);
    await isPressed(phone, true);
    expect(await phone.locator('.sounds-off').isVisible()).toBe(false);
  }
});

test('the choice of sounds outlasts a reload, and a projector says when they stop', async () => {
  const room = await roomWithClock();
  const projector = await withSoundsOn(await room.projector(), PROJECTOR);
  await projector.reload();
  await isPressed(projector, true);
  await projector.mouse.move(-1, -1);
  await projector.evaluate('lock("interrupted", true)');
  await sees(projector, 'The sounds are off.');
  expect(await projector.evaluate('getComputedStyle(document.querySelector(".controls")).opacity')).toBe('1');

  await soundButton(projector).click();
  await isPressed(projector, true);
  await soundButton(projector).click();
  await projector.reload();
  await projector.waitForTimeout(2000);
  await isPressed(projector, false);
  expect(await projector.locator('.sounds-off').isVisible()).toBe(false);
});

test('no button is offered for a sound or a full screen that the browser lacks', async () => {
  const room = await roomWithClock();
  const projector = await room.projector();
  const offered = () => projector.getByRole('button').allInnerTexts();
  await projector.goto(PROJECTOR);
  expect(await offered()).toEqual(['Warning sounds', 'Full screen']);
  await projector.getByRole('button', { name: 'Full screen' }).click();
  await expect.poll(offered, SOON).toEqual(['Warning sounds']);
  expect(await projector.evaluate('document.fullscreenElement.tagName')).toBe('HTML');

  await projector.addInitScript(() => {
    Reflect.deleteProperty(window, 'AudioContext');
    Reflect.deleteProperty(Document.prototype, 'fullscreenEnabled');
    Reflect.deleteProperty(Element.prototype, 'requestFullscreen');
  });
  await projector.reload();
  await projector.waitForSelector('.clock[data-state="running"]');
  expect(await offered()).toEqual([]);
});

const secondsShown = async (page: Page) =>
  (await page.locator('.time').innerText()).split(':').reduce((sum, part) => sum * 60 + Number(part), 0);

test('on waking, the clock is right before any timer runs or the network answers', async () => {
  const room = await roomWithClock();
  const phone = await room.phone();
  await phone.addInitScript('window.setInterval = () => 0');
  await phone.goto(CLOCK);
  await phone.waitForSelector('.clock[data-state="running"]');
  await room.stop();
  const before = await secondsShown(phone);
  await phone.evaluate('{ const now = Date.now; Date.now = () => now() + 300_000; }');
  await wake(phone);
  const gone = before - (await secondsShown(phone));
  expect(gone).toBeGreaterThanOrEqual(300);
  expect(gone).toBeLessThan(360);
});

test('an answer about the time that waited while the phone was locked is not believed', async () => {
  const room = await roomWithClock();
  const phone = await room.phone();
  // The phone is five minutes behind until the answer comes, as though it had asked that long ago.
  await phone.addInitScript(
    '{ window.behind = 300_000; const now = Date.now; Date.now = () => now() - behind; }',
  );
  let isFirst = true;
  await phone.route('**/now', async (route) => {
    if (!isFirst) return route.abort();
    isFirst = false;
    await phone.evaluate('behind = 0');
    await route.fulfill({ json: Date.now() - 300_000 });
  });
  await phone.goto(CLOCK);
  await phone.waitForSelector('.clock[data-state="running"]');
  expect(Math.abs((await secondsShown(phone)) - (await secondsShown(room.director)))).toBeLessThan(60);
});
