// A running Topboard, and the laptops and phones that visit it.
import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { requireBrowser } from '../../scripts/browser.mjs';
import { scratchFolder, startProduct } from '../product.ts';

/** Browsers treat localhost as secure, which would hide the faults of plain HTTP. */
const HOST = 'topboard.lan';

export const PASSPHRASE = 'seven great powers';

export async function openRoom(folder = scratchFolder()) {
  let product = await startProduct(folder);
  const origin = `http://${HOST}:${product.port}`;
  const browser = await chromium.launch({
    executablePath: await requireBrowser(),
    args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`, '--no-proxy-server'],
  });
  const faults: string[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
    expect(product.printed.errors).not.toMatch(/\n\s+at /);
  });

  async function device(width: number, height: number) {
    const context = await browser.newContext({ baseURL: origin, viewport: { width, height } });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    page.on('dialog', (dialog) => dialog.accept());
    return page;
  }

  const director = await device(1280, 800);
  await director.goto(product.setupPath);
  await director.getByLabel('Passphrase').fill(PASSPHRASE);
  await director.getByLabel('The same again').fill(PASSPHRASE);
  await press(director, 'Set the passphrase');

  return {
    origin,
    director,
    phone: () => device(360, 740),
    projector: () => device(1280, 720),
    stop: () => product.stop(),
    async start() {
      product = await startProduct(folder, product.port);
    },
  };
}

/** Presses a button, and waits for the page that answers. */
export async function press(page: Page, name: string | RegExp) {
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name }).first().click()]);
}

export async function follow(page: Page, name: string | RegExp) {
  await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name }).first().click()]);
}

/** Waits until the text is on the page, however it gets there. */
export function sees(page: Page, text: string | RegExp, within = 'body') {
  return expect.poll(() => page.locator(within).first().innerText(), { timeout: 20_000 }).toMatch(text);
}

/** Types a result from the keyboard alone, starting wherever the page put the cursor. */
export async function typeResult(page: Page, keys: string) {
  await page.waitForSelector('.counts input:focus');
  await page.keyboard.type(keys);
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
}

export function scrollsSideways(page: Page) {
  return page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
}

export type Room = Awaited<ReturnType<typeof openRoom>>;

/** A phone that gets to its private page as a player would: by typing the code that the director shows. */
export async function phoneFor(room: Room, deskPage: string, nth = 0) {
  await room.director.goto(`/director/t/test-open/${deskPage}`);
  const code = await room.director.locator('p.code').nth(nth).innerText();
  const phone = await room.phone();
  await phone.goto('/go');
  await phone.getByLabel('Code').fill(code);
  await press(phone, 'Open my page');
  return phone;
}
