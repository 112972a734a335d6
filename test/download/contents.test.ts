import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsFor, PLATFORMS } from '../../scripts/download/contents.mjs';
import { sha256 } from '../../scripts/download/runtime.mjs';
import { VERSION } from '../../server/installation.ts';
import { scratchFolder } from '../product.ts';

const RUNTIME = { program: Buffer.from('invented'), licence: 'Node’s invented licence' };

test.each([
  ['win-x64', '.cmd', 'topboard.cmd', true],
  ['darwin-arm64', '.command', 'topboard', false],
  ['linux-x64', '.sh', 'topboard', false],
])('%s has its launchers, with its own line endings', (platform, ending, command, hasReturns) => {
  const top = [...contentsFor(platform, RUNTIME)].filter(([path]) => !path.includes('/'));
  const scripts = top.filter(([, { runs }]) => runs);
  expect(top.map(([path]) => path)).toEqual([
    `Start Topboard${ending}`,
    `Forgotten passphrase${ending}`,
    command,
    'Read me.html',
  ]);
  expect(
    scripts.map(([, { bytes }]) => [bytes.includes('\r\n'), bytes.includes('--reset-passphrase')]),
  ).toEqual([
    [hasReturns, false],
    [hasReturns, true],
    [hasReturns, false],
  ]);
});

test('it needs no compiler, has a licence for every package, and has no path too long for Windows', () => {
  const contents = contentsFor('win-x64', RUNTIME);
  const paths = [...contents.keys()];
  expect(paths.filter((path) => /\.node$|sqlite3/.test(path) || path.length > 150)).toEqual([]);
  const licences = String(contents.get('program/LICENCES.txt').bytes);
  const packages = new Set(
    paths.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []),
  );
  expect([...packages, 'kysely', 'idiomorph'].filter((name) => !licences.includes(`=\n${name} `))).toEqual(
    [],
  );
  for (const text of [RUNTIME.licence, 'SIL OPEN FONT LICENSE']) expect(licences).toContain(text);
  expect(String(contents.get('Read me.html').bytes)).not.toMatch(/(href|src)="(?!#|data:)/);
});

test('a release needs the right tag and all four zips, and gets their checksums', () => {
  const folder = scratchFolder();
  const release = (tag: string) =>
    spawnSync(process.execPath, ['scripts/release.mjs', tag, folder], { encoding: 'utf8' });
  expect(release('v99.0.0').stderr).toContain('Make them agree');
  expect(release(`v${VERSION}`).stderr).toContain('win-x64.zip is missing');
  for (const platform of PLATFORMS)
    writeFileSync(join(folder, `Topboard-${VERSION}-${platform}.zip`), platform);
  expect(release(`v${VERSION}`).status).toBe(0);
  expect(readFileSync(join(folder, 'SHA256SUMS.txt'), 'utf8').split('\n')).toContain(
    `${sha256('darwin-x64')}  Topboard-${VERSION}-darwin-x64.zip`,
  );
});
