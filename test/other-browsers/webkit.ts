import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { onTestFinished } from 'vitest';
import type { Driver } from './visitor.ts';

/** Safari's engine, in WebKitGTK's own small browser. It needs a display. */
export async function openWebKit(proxyPort: number): Promise<Driver> {
  const port = await findFreePort('127.0.0.1');
  const server = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    // Drawing through an imitation of a graphics card is several times slower.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => void server.kill());
  const faults: string[] = [];
  createInterface(server.stdout).on('line', (line) => {
    if (/CONSOLE (JS|SECURITY) ERROR/.test(line)) faults.push(line);
  });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 20_000);
  const proxy = `127.0.0.1:${proxyPort}`;
  const browser = WebDriver.createSession(new Executor(new HttpClient(address)), {
    unhandledPromptBehavior: 'accept',
    proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy },
    'webkitgtk:browserOptions': { args: ['--automation', '--enable-write-console-messages-to-stdout=true'] },
  });
  await browser.getSession();
  onTestFinished(() => browser.quit());
  return {
    faults,
    open: (url) => browser.get(url),
    read: (expression) => browser.executeScript(`return ${expression}`),
    clickAt: (x, y) => browser.actions().move({ x, y, duration: 0 }).click().perform(),
    type: (keys) => browser.actions().sendKeys(keys.replaceAll('\n', Key.RETURN)).perform(),
    resize: (width, height) => browser.manage().window().setRect({ width, height }),
    screenshot: () => browser.takeScreenshot(),
  };
}
