import { launch } from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import type { Driver } from './visitor.ts';

/** Puppeteer's own profile turns off updates and most reporting. These are the rest, and the proxy for all else. */
const offline = (port: number) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': port,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': port,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'dom.security.https_first': false,
  'app.normandy.enabled': false,
  'toolkit.telemetry.enabled': false,
});

export async function openFirefox(proxyPort: number): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    extraPrefsFirefox: offline(proxyPort),
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('dialog', (dialog) => dialog.accept());
  return {
    faults,
    open: (address) => page.goto(address),
    read: (expression) => page.evaluate(expression),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (keys) => page.keyboard.type(keys),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
  };
}
