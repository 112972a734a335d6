import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { requireBrowser } from '../../scripts/browser.mjs';
import { openSite, resultFields } from '../site.ts';
import { largeEvent } from './large-event.ts';
import { sees } from './room.ts';
import { clippedText } from './text-faults.ts';

/** Width, height, and the least type for a name on the board call, in pixels. */
const SCREENS = [
  [1920, 1080, 24],
  [1280, 720, 16],
  [1024, 768, 13],
];

/** Of the slide that is showing. A name is spoilt if it leaves the screen or its own line. */
function measure() {
  const names = [...document.querySelectorAll('.slide:not([hidden]) .name')];
  const spoilt = names.filter((name) => {
    const [own, line] = [name, name.parentElement].map((part) => part.getBoundingClientRect());
    const isOnScreen = own.left >= 0 && own.top >= 0 && own.right <= innerWidth && own.bottom <= innerHeight;
    return !isOnScreen || own.bottom > line.bottom + 1 || name.scrollWidth > name.clientWidth + 1;
  });
  return {
    count: names.length,
    spoilt: spoilt.map((name) => name.textContent),
    least: Math.min(...names.map((name) => Number.parseFloat(getComputedStyle(name).fontSize))),
  };
}

async function expectWhole(wall: Page, count: number, least: number) {
  await expect.poll(() => wall.evaluate(measure)).toMatchObject({ count, spoilt: [] });
  await expect.poll(() => wall.evaluate(clippedText)).toEqual([]);
  expect((await wall.evaluate(measure)).least).toBeGreaterThanOrEqual(least);
}

test('101 players find their seats on one slide, and 14 boards on two that keys turn and pause', async () => {
  const { director, desk, site, origin } = await openSite(largeEvent(14));
  const browser = await chromium.launch({
    executablePath: await requireBrowser(),
    args: ['--no-proxy-server'],
  });
  onTestFinished(() => browser.close());
  const wall = await browser.newPage();
  await wall.clock.install();
  await wall.goto(`${origin}${site}/screens/main`);
  const shown = '.slide:not([hidden])';
  const set = (fields) => director.submit(`${desk}/screens`, 'show-0', fields);

  await director.submit(`${desk}/rounds/1`, 'release');
  for (const [language, last] of [
    ['en', /Sitting out .+ Standby, not needed .+ Checked in, no seat .+/],
    ['fr', /Exempt .+ Réserve, ne joue pas .+/],
  ]) {
    await set({ language });
    await sees(wall, last, shown);
    for (const [width, height, least] of SCREENS) {
      await wall.setViewportSize({ width, height });
      await expectWhole(wall, 98, least);
    }
  }
  expect(await wall.locator('.slide').count()).toBe(1);
  await sees(wall, /^A – /, '.call h2');
  await sees(wall, /Chris Martin \(Lyon\)\s+R\s+Russie\s+1\s/, shown);

  await wall.setViewportSize({ width: 1920, height: 1080 });
  await set({ show: 'boards', language: 'en' });
  await sees(wall, /1 of 2\s+Table 1 [\s\S]*Table 7 [\s\S]*Space pauses/, shown);
  await expectWhole(wall, 49, 24);
  const heading = () => wall.locator(`${shown} h1`).innerText();
  for (const [key, page] of [
    ['PageDown', 2],
    ['ArrowRight', 1],
    ['PageUp', 2],
    ['Space', 2],
  ]) {
    await wall.keyboard.press(key);
    expect(await heading()).toContain(`${page} of 2`);
  }

  await director.submit(`${desk}/boards/b14`, 'result', {
    ...resultFields(1907, [0, 12, 5, 1, 3, 4, 9]),
    ending: 'time',
  });
  await sees(wall, /Table 14 .*\s+Time called/, shown);
  await expectWhole(wall, 49, 24);
  await wall.clock.fastForward(11_000);
  expect([await heading(), await wall.locator(`${shown} .keys`).innerText()]).toEqual([
    'Round 1 · 2 of 2',
    expect.stringMatching(/^Paused\s*$/),
  ]);
  await wall.keyboard.press('Space');
  await wall.clock.fastForward(11_000);
  expect(await heading()).toContain('1 of 2');

  for (const secrecy of ['frozen', 'hidden']) {
    await director.submit(`${desk}/settings`, 'rules', { secrecy });
    await wall.reload();
    await wall.keyboard.press('ArrowLeft');
    await sees(wall, /2 of 2[\s\S]*Table 14 .*\s+Results are hidden/, shown);
    await expectWhole(wall, 49, 24);
  }
});
