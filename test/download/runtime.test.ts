// Fetching the official Node, from a stand-in on loopback.
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { create } from 'tar';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NODE_VERSION, officialRuntime, sha256 } from '../../scripts/download/runtime.mjs';
import { scratchFolder } from '../product.ts';

const PROGRAM = Buffer.from(Array.from({ length: 200_000 }, (_, index) => (index * 31) % 251));

async function archives() {
  const [cwd, linux, windows] = [
    scratchFolder(),
    `node-${NODE_VERSION}-linux-x64`,
    `node-${NODE_VERSION}-win-x64`,
  ];
  mkdirSync(join(cwd, linux, 'bin'), { recursive: true });
  writeFileSync(join(cwd, linux, 'bin/node'), PROGRAM);
  writeFileSync(join(cwd, linux, 'bin/npm'), 'not wanted');
  writeFileSync(join(cwd, linux, 'LICENSE'), 'Invented licence');
  return {
    [`${linux}.tar.gz`]: await create({ gzip: true, cwd }, [linux]).concat(),
    [`${windows}.zip`]: zipSync({
      [windows]: { 'node.exe': PROGRAM, LICENSE: Buffer.from('Invented licence') },
    }),
  };
}

async function openStandIn(fault = '') {
  const files = await archives();
  const sums = Object.entries(files).map(
    ([name, bytes]) => `${sha256(fault === 'checksum' ? 'other' : bytes)}  ${name}\n`,
  );
  const server = createServer(({ url }, response) => {
    const name = url.replace(`/${NODE_VERSION}/`, '');
    if (name === 'SHASUMS256.txt') return response.end(sums.join(''));
    if (fault === 'absent') return response.writeHead(404).end();
    // With no length given, a cut looks like the end, and only the checksum can tell.
    if (fault === 'quiet cut') return response.end(files[name].subarray(0, 100));
    response.writeHead(200, { 'content-length': files[name].length });
    if (fault === 'cut') return response.write(files[name].subarray(0, 100), () => response.destroy());
    return response.end(files[name]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  vi.stubEnv('NODEJS_ORG_MIRROR', `http://127.0.0.1:${server.address().port}`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
}

test.each(['linux-x64', 'win-x64'])('for %s it comes unchanged, with its licence', async (platform) => {
  await openStandIn();
  const { program, licence } = await officialRuntime(platform);
  expect([sha256(program), licence]).toEqual([sha256(PROGRAM), 'Invented licence']);
});

test.each([
  ['checksum', 'linux-x64', /does not have its published checksum/],
  ['quiet cut', 'win-x64', /does not have its published checksum/],
  ['cut', 'linux-x64', /could not be fetched whole .* try again/],
  ['absent', 'win-x64', /status 404/],
  ['', 'darwin-x64', /publishes no checksum/],
])('with the fault “%s”, %s is refused', async (fault, platform, message) => {
  await openStandIn(fault);
  await expect(officialRuntime(platform)).rejects.toThrow(message);
});
