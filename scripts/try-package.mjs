// Installs the package outside the checkout, as a stranger would, and has it import, print and serve.
// With `git` as its argument it installs from this repository's last commit instead of from a tarball.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, runNpm, stop } from './run.mjs';
import { expectServed, importAndPrint } from './trial-event.mjs';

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
await importAndPrint(home, topboard);

const server = spawn(
  process.execPath,
  [bin, 'serve', '--data', 'data', '--host', '127.0.0.1', '--port', '0'],
  { cwd: home, stdio: ['ignore', 'pipe', 'inherit'] },
);
try {
  const [welcome] = await once(server.stdout, 'data');
  await expectServed(/http:\/\/127\.0\.0\.1:\d+/.exec(String(welcome))[0]);
} finally {
  server.kill();
  await once(server, 'exit');
}
console.log('The installed package imports, prints and serves.');
