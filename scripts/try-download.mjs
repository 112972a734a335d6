// `try-download.mjs ZIP` uses a download as a volunteer would, on its own system. On Linux, Windows' runs under Wine.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { chmodSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Unzipped } from './download/unzipped.mjs';
import { expectServed, importAndPrint } from './trial-event.mjs';

const LOOPBACK = ['--host', '127.0.0.1'];
const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\S*/;
const PASSPHRASE = 'an invented passphrase';

const download = new Unzipped(process.argv[2]);
const command = join(download.folder, download.isWindows ? 'topboard.cmd' : 'topboard');
const launcher = (name) => join(download.folder, name + download.ending);

async function succeed(file, args) {
  const { status, said } = await download.start(file, args).ended;
  assert.equal(status, 0, said);
  return said;
}

async function until(what, look) {
  for (let tries = 0; tries < 300; tries++) {
    const seen = await look();
    if (seen) return seen;
    await sleep(200);
  }
  throw new Error(`It never came about that ${what}`);
}

async function doubleClick(name = 'Start Topboard') {
  const [page] = ADDRESS.exec(await succeed(launcher(name), LOOPBACK));
  if (!download.isWindows) await until('the browser opened', () => download.opened().at(-1) === page);
  return new URL(page);
}

function post(address, fields, cookie = '') {
  return fetch(address, {
    method: 'POST',
    body: new URLSearchParams(fields),
    headers: { cookie },
    redirect: 'manual',
  });
}

async function setPassphrase(page) {
  assert.match(page.pathname, /^\/setup\//);
  const reply = await post(page, { _action: 'set-passphrase', passphrase: PASSPHRASE, again: PASSPHRASE });
  return reply.headers.get('set-cookie').split(';')[0];
}

async function quit({ origin }, cookie) {
  const read = async (path) => (await fetch(origin + path, { headers: { cookie } })).text();
  const [, _csrf] = /name="_csrf" value="([^"]+)"/.exec(await read('/director/quit'));
  await post(`${origin}/director/quit`, { _action: 'quit', _csrf }, cookie);
  assert.match(await read('/director/quit'), /Topboard has stopped/);
  await until('it stopped', () =>
    fetch(`${origin}/now`).then(
      () => false,
      () => true,
    ),
  );
}

async function tryCommand() {
  await importAndPrint(download.scratch, (...args) => succeed(command, args));
  const server = download.start(command, ['serve', ...LOOPBACK, '--port', '0']);
  const { origin } = new URL((await until('it served', () => ADDRESS.exec(server.said())))[0]);
  await expectServed(origin);
  const page = await doubleClick();
  assert.equal(page.origin, origin, 'a double-click opens the one that the command started');
  const cookie = await setPassphrase(page);
  await quit(page, cookie);
  assert.equal((await server.ended).status, 0);
  return page;
}

async function tryLauncher(last) {
  const other = createServer().listen(Number(last.port), '127.0.0.1');
  await once(other, 'listening');
  const [page, twin] = await Promise.all([doubleClick(), doubleClick()]).finally(() => other.close());
  assert.notEqual(page.port, last.port, 'a port that is taken is passed over');
  assert.deepEqual([page.pathname, twin.href], ['/director', page.href]);
  await expectServed(page.origin);

  const cookie = await setPassphrase(await doubleClick('Forgotten passphrase'));
  const ready = await fetch(`${page.origin}/director/t/trial/ready`, { headers: { cookie } });
  assert.match(await ready.text(), /class="passed" id="trial-data"[\s\S]*class="passed" id="trial-names"/);
  const workbook = await fetch(`${page.origin}/director/t/trial/files/xlsx/players`, { headers: { cookie } });
  writeFileSync(join(download.scratch, 'players.xlsx'), Buffer.from(await workbook.arrayBuffer()));
  assert.match(await succeed(command, ['preview', 'players.xlsx']), /Invented 庚/);
  await quit(page, cookie);

  // As on a USB stick, where the right to run a file is lost.
  if (!download.isWindows) chmodSync(join(download.folder, 'program/node'), 0o644);
  assert.equal((await doubleClick()).href, page.href, 'the new port is remembered');
  await quit(page, cookie);
}

/** Windows takes the one file out of the zip, and runs it there. */
async function tryUnopenedZip() {
  const alone = join(download.scratch, `alone${download.ending}`);
  copyFileSync(launcher('Start Topboard'), alone);
  const { status, said } = await download.start(alone, []).ended;
  assert.deepEqual([status, /Unzip the download first/.test(said)], [1, true]);
}

try {
  await tryLauncher(await tryCommand());
  await tryUnopenedZip();
} finally {
  download.close();
}
// The last server may still be making its backup.
await sleep(2000);
rmSync(download.scratch, { recursive: true, force: true, maxRetries: 10 });
console.log(`${process.argv[2]} imports, prints and serves, and its launchers work.`);
