// Builds the Linux and Windows downloads and tries each, the second under Wine. It installs what that needs.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { requireFromDebian } from './debian.mjs';
import { run, runNode, stop } from './run.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'topboard-downloads-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

function fromCondaForge(platform, ...packages) {
  const prefix = join(scratch, platform);
  const options = [
    '--yes',
    '--quiet',
    '--channel',
    'conda-forge',
    '--platform',
    platform,
    '--prefix',
    prefix,
  ];
  if (!run('micromamba', ['create', ...options, ...packages]))
    stop('These tests get Node 22 from conda-forge. Install micromamba, and check the connection.');
  return prefix;
}

requireFromDebian({ wine: '/usr/bin/wine', wine64: '/usr/lib/wine/wine64', unzip: '/usr/bin/unzip' });
const linux = fromCondaForge('linux-64', 'nodejs>=22.13,<23', 'actionlint', 'shellcheck');
const windows = fromCondaForge('win-64', 'nodejs>=22.13,<23');

const shellScripts = ['launcher', 'run', 'topboard'].map((name) => `scripts/download/${name}.sh`);
if (!run(join(linux, 'bin/actionlint'), ['.github/workflows/release.yml'])) stop('The workflow has a fault.');
if (!run(join(linux, 'bin/shellcheck'), shellScripts)) stop('A launcher has a fault.');

const env = { ...process.env, RUNTIME_LIBRARIES: join(linux, 'lib') };
for (const [platform, runtime] of [
  ['linux-x64', join(linux, 'bin/node')],
  ['win-x64', join(windows, 'node.exe')],
]) {
  const out = join(scratch, `for-${platform}`);
  const works =
    runNode(['scripts/download.mjs', '--platform', platform, '--runtime', runtime, '--out', out]) &&
    runNode(['scripts/try-download.mjs', join(out, readdirSync(out)[0])], { env });
  if (!works) stop(`The ${platform} download does not work.`);
}
