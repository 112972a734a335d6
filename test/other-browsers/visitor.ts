// Someone at a browser, whichever it is. Elements are named by XPath, which both drivers know.
import { expect } from 'vitest';

export interface Driver {
  open(address: string): Promise<unknown>;
  /** The value of a JavaScript expression. */
  read(expression: string): Promise<unknown>;
  /** With the pointer, at a point of the window. */
  clickAt(x: number, y: number): Promise<unknown>;
  /** Wherever the cursor is. A new line is the Enter key. */
  type(keys: string): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  /** A PNG in base 64. */
  screenshot(): Promise<string>;
  /** What the pages' scripts threw, and what their security policy refused. */
  readonly faults: string[];
}

const PATIENCE = { timeout: 20_000 };

const element = (path: string) =>
  `document.evaluate(${JSON.stringify(path)}, document, null, 9).singleNodeValue`;

export const button = (name: string) => `//button[normalize-space()="${name}"][not(@aria-hidden)]`;
export const field = (name: string) => `//*[@name="${name}"]`;
export const summary = (words: string) => `//summary[contains(., "${words}")]`;

export function visitorAt(driver: Driver, origin: string) {
  const waitFor = (expression: string) => expect.poll(() => driver.read(expression), PATIENCE);
  const isNewPage = () =>
    waitFor(
      `!window.isOld && document.readyState === 'complete' && document.documentElement.className`,
    ).toMatch(/(^| )scripted/);

  /** Fails if anything covers the element's middle, as a finger would. */
  async function tap(path: string) {
    const middle = `(() => {
      const target = ${element(path)};
      target?.scrollIntoView({ block: 'center', inline: 'center' });
      const box = target?.getBoundingClientRect();
      if (!box?.width) return ${JSON.stringify(`Not shown: ${path}`)};
      const point = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
      const hit = document.elementFromPoint(...point);
      const province = (node) => node?.closest('[data-province]')?.dataset.province;
      const isHit = target.contains(hit) || (province(target) && province(target) === province(hit));
      return isHit ? point : 'Covered by ' + hit?.outerHTML.slice(0, 200);
    })()`;
    let point: unknown;
    await expect
      .poll(async () => (point = await driver.read(middle)), PATIENCE)
      .toEqual([expect.any(Number), expect.any(Number)]);
    await driver.clickAt(...(point as [number, number]));
  }

  async function leavesBy(action: () => Promise<unknown>) {
    await driver.read('window.isOld = true');
    await action();
    await isNewPage();
  }

  return {
    ...driver,
    tap,
    waitFor,
    leavesBy,
    goTo: (path: string) => leavesBy(() => driver.open(origin + path)),
    press: (name: string) => leavesBy(() => tap(button(name))),
    valueOf: (name: string) => driver.read(`${element(field(name))}.value`),
    sees: (text: string | RegExp, within = 'body') =>
      waitFor(`document.querySelector(${JSON.stringify(within)})?.innerText ?? ''`).toMatch(text),
    async fill(name: string, keys: string) {
      await tap(field(name));
      await driver.type(keys);
    },
  };
}

export type Visitor = ReturnType<typeof visitorAt>;
