// Runs the room's journeys in Firefox and WebKit, on Debian. It installs what they need.
import { existsSync } from 'node:fs';
import { requireBrowser } from './browser.mjs';
import { installFromDebian, isRootOnDebian } from './debian.mjs';
import { getReady } from './ready.mjs';
import { run, runNpm, stop } from './run.mjs';

const FOLDER = 'test/other-browsers';

/** Each of Debian's packages, with a program that it brings. */
const PACKAGES = {
  'firefox-esr': 'firefox-esr',
  'webkit2gtk-driver': 'WebKitWebDriver',
  xvfb: 'xvfb-run',
  xauth: 'xauth',
};

const missing = Object.keys(PACKAGES).filter((name) => !existsSync(`/usr/bin/${PACKAGES[name]}`));
if (missing.length > 0 && !(isRootOnDebian() && installFromDebian(missing)))
  stop(`These tests need Debian’s packages. Install them with: sudo apt-get install ${missing.join(' ')}`);

getReady();
if (!runNpm(['ci', '--prefix', FOLDER, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']))
  stop('The browsers’ drivers could not be installed. Check the internet connection and try again.');

const env = { ...process.env, TOPBOARD_BROWSER: await requireBrowser() };
const display = ['--auto-servernum', '--server-args=-screen 0 1400x1000x24'];
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', `${FOLDER}/vitest.config.ts`];
const passed = run('xvfb-run', [...display, process.execPath, ...vitest, ...process.argv.slice(2)], { env });
process.exitCode = passed ? 0 : 1;
