// Finds a browser for the tests, or installs one.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { installFromDebian, isRootOnDebian } from './debian.mjs';
import { runNode, stop } from './run.mjs';

const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'microsoft-edge'];
const MAC_APPLICATIONS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

async function findBrowser() {
  const {
    PATH = '',
    PROGRAMFILES,
    'PROGRAMFILES(X86)': programFiles32,
    LOCALAPPDATA,
    TOPBOARD_BROWSER,
  } = process.env;
  if (TOPBOARD_BROWSER) return TOPBOARD_BROWSER;
  const { chromium } = await import('playwright-core');
  const within = (folders, names) =>
    names.flatMap((name) => folders.filter(Boolean).map((folder) => join(folder, name)));
  return [
    ...within(PATH.split(delimiter), COMMANDS),
    ...within(
      ['/Applications', join(homedir(), 'Applications')],
      MAC_APPLICATIONS.map((name) => `${name}.app/Contents/MacOS/${name}`),
    ),
    ...within([PROGRAMFILES, programFiles32, LOCALAPPDATA], WINDOWS_PROGRAMS),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

export async function requireBrowser() {
  const found = await findBrowser();
  if (found) return found;
  console.error('No Chrome, Chromium or Edge was found for the browser tests. Installing Chromium…');
  if (isRootOnDebian()) {
    installFromDebian(['chromium']);
  } else {
    runNode(['node_modules/playwright-core/cli.js', 'install', 'chromium']);
  }
  return (
    (await findBrowser()) ??
    stop(
      'No browser could be installed. Install Chrome, Chromium or Edge, or set TOPBOARD_BROWSER to its path.',
    )
  );
}
