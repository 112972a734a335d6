import { requireBrowser } from './browser.mjs';
import { getReady } from './ready.mjs';
import { runNode } from './run.mjs';

getReady();
const env = { ...process.env, TOPBOARD_BROWSER: await requireBrowser() };
console.error(`Testing, with the browser at ${env.TOPBOARD_BROWSER}…`);
process.exitCode = runNode(['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)], { env })
  ? 0
  : 1;
