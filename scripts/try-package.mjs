// Installs the package outside the checkout, as a stranger would, and has it import, print and serve.
// With `git` as its argument it installs from this repository's last commit instead of from a tarball.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, runNpm, stop } from './run.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'topboard-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
// Under a dot-folder, as with nvm, where careless file serving answers 404.
const home = join(scratch, '.installed');
mkdirSync(home);
writeFileSync(
  join(home, 'package.json'),
  JSON.stringify({ private: true, allowScripts: { sqlite3: true, esbuild: true, topboard: true } }),
);

function source() {
  if (process.argv[2] === 'git') return `git+${pathToFileURL(root).href}`;
  if (!runNpm(['pack', '--silent', '--pack-destination', scratch])) stop('The package could not be packed.');
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
}

if (!runNpm(['install', '--prefix', home, '--no-audit', '--no-fund', source()]))
  stop('The package did not install.');

const bin = join(home, 'node_modules', 'topboard', 'dist', 'topboard.js');
const topboard = (...args) =>
  execFileSync(process.execPath, [bin, ...args, '--data', 'data'], { cwd: home, stdio: 'inherit' });
const rows = [...'AEFGIRT'].map(
  (power, index) => `1,1,${power},Invented ${'甲乙丙丁戊己庚'[index]},${index + 1},1907`,
);
writeFileSync(join(home, 'trial.csv'), ['Round,Board,Power,Player,Centres,Year', ...rows].join('\n'));
topboard('import', 'trial.csv');
topboard('print', 'report', '--tournament', 'trial', '--out', 'report.pdf');
assert.match(readFileSync(join(home, 'report.pdf'), 'latin1'), /^%PDF[\s\S]*NotoSansJP/);

const server = spawn(
  process.execPath,
  [bin, 'serve', '--data', 'data', '--host', '127.0.0.1', '--port', '0'],
  { cwd: home, stdio: ['ignore', 'pipe', 'inherit'] },
);
try {
  const [welcome] = await once(server.stdout, 'data');
  const origin = /http:\/\/127\.0\.0\.1:\d+/.exec(String(welcome))[0];
  const page = await (await fetch(`${origin}/t/trial/standings`)).text();
  assert.match(page, /Invented 庚/);
  for (const path of ['/assets/site.css', '/t/trial/paper/order-pads'])
    assert.equal((await fetch(origin + path)).status, 200);
} finally {
  server.kill();
  await once(server, 'exit');
}
console.log('The installed package imports, prints and serves.');
