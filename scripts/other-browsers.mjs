// Runs the room's journeys in Firefox and WebKit, on Debian. It installs what they need.
import { requireBrowser } from './browser.mjs';
import { requireFromDebian } from './debian.mjs';
import { getReady } from './ready.mjs';
import { run, runNpm, stop } from './run.mjs';

const FOLDER = 'test/other-browsers';

requireFromDebian({
  'firefox-esr': '/usr/bin/firefox-esr',
  'webkit2gtk-driver': '/usr/bin/WebKitWebDriver',
  xvfb: '/usr/bin/xvfb-run',
  xauth: '/usr/bin/xauth',
});
getReady();
if (!runNpm(['ci', '--prefix', FOLDER, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']))
  stop('The browsers’ drivers could not be installed. Check the internet connection and try again.');

const env = { ...process.env, TOPBOARD_BROWSER: await requireBrowser() };
const display = ['--auto-servernum', '--server-args=-screen 0 1400x1000x24'];
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', `${FOLDER}/vitest.config.ts`];
const passed = run('xvfb-run', [...display, process.execPath, ...vitest, ...process.argv.slice(2)], { env });
process.exitCode = passed ? 0 : 1;
