// Installs and builds only what is out of date, so that a later start needs no network.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SOURCES } from './folders.mjs';
import { root, runNode, runNpm, stop } from './run.mjs';

export function getReady() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 17)) {
    stop(
      `Topboard needs Node 20.17 or later, and this is ${process.versions.node}. Install a newer one from nodejs.org.`,
    );
  }
  if (!isInstalled()) install();
  if (!isBuilt()) {
    console.error('Building Topboard…');
    if (!runNode(['scripts/build.mjs'])) stop('The build failed. The messages above say where.');
  }
}

function isInstalled() {
  const lock = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  return Object.entries(lock.packages).every(
    ([path, { version, optional }]) => !path || optional || installedVersion(path) === version,
  );
}

function installedVersion(path) {
  const manifest = join(root, path, 'package.json');
  return existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version : null;
}

function install() {
  console.error(
    'Installing what Topboard needs. This happens once, needs the internet, and can take a few minutes…',
  );
  if (!runNpm(['ci', '--include=dev', '--no-audit', '--no-fund'])) {
    stop('The installation failed. Check the internet connection and try again.');
  }
}

function isBuilt() {
  // The last thing that a build writes.
  const output = join(root, 'dist', 'assets', 'site.css');
  if (!existsSync(output)) return false;
  const builtAt = statSync(output).mtimeMs;
  return [...SOURCES, 'scripts', 'docs']
    .map((folder) => join(root, folder))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .every((file) => statSync(file).mtimeMs <= builtAt);
}
