// Node itself: the official build, unchanged, and only if it has the checksum that Node publishes.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { list } from 'tar';

/** It has `node:sqlite`, and unlike Node 24 it starts under Wine, where the Windows download is tested. */
export const NODE_VERSION = 'v22.24.0';

/** As Node's own tools name the setting. */
const site = () => process.env.NODEJS_ORG_MIRROR ?? 'https://nodejs.org/dist';

const PATIENCE_MS = 10 * 60_000;

/** Its message is all that whoever is building needs. */
export class BuildFault extends Error {}

export async function officialRuntime(platform) {
  const isWindows = platform.startsWith('win');
  const folder = `node-${NODE_VERSION}-${platform}`;
  const name = `${folder}.${isWindows ? 'zip' : 'tar.gz'}`;
  const published = String(await fetchFile('SHASUMS256.txt'))
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .find(([, file]) => file === name)?.[0];
  if (!published) throw new BuildFault(`Node publishes no checksum for ${name}, so it cannot be checked.`);
  const archive = await fetchFile(name);
  if (sha256(archive) !== published)
    throw new BuildFault(
      `${name} does not have its published checksum, so it was not used. Try again, or try another network.`,
    );
  const wanted = [`${folder}/${isWindows ? 'node.exe' : 'bin/node'}`, `${folder}/LICENSE`];
  const files = isWindows
    ? unzipSync(archive, { filter: (file) => wanted.includes(file.name) })
    : await untar(archive, wanted);
  const missing = wanted.find((path) => !files[path]);
  if (missing) throw new BuildFault(`${name} does not hold ${missing}.`);
  return { program: files[wanted[0]], licence: String(Buffer.from(files[wanted[1]])) };
}

/** For tests, or where nodejs.org cannot be reached. Node keeps its licence beside it, or one folder up. */
export function givenRuntime(file) {
  if (!existsSync(file)) throw new BuildFault(`There is no file ${file}. Give --runtime a Node executable.`);
  const licence = ['LICENSE', '../LICENSE'].map((path) => join(dirname(file), path)).find(existsSync);
  return {
    program: readFileSync(file),
    licence: licence
      ? readFileSync(licence, 'utf8')
      : 'This Node was supplied to the build without its licence, which is at https://github.com/nodejs/node/blob/main/LICENSE',
  };
}

export function sha256(bytes) {
  return createHash('sha256').update(bytes).digest('hex');
}

async function fetchFile(name) {
  const address = `${site()}/${NODE_VERSION}/${name}`;
  try {
    const reply = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!reply.ok) throw new Error(`status ${reply.status}`);
    return Buffer.from(await reply.arrayBuffer());
  } catch (error) {
    const cause = error.cause?.message || error.message;
    throw new BuildFault(
      `${address} could not be fetched whole (${cause}). Check the connection, and try again.`,
    );
  }
}

async function untar(archive, paths) {
  const parts = {};
  const onReadEntry = (entry) => {
    parts[entry.path] = [];
    entry.on('data', (chunk) => parts[entry.path].push(chunk));
  };
  const parser = list({ onReadEntry }, paths);
  const ended = once(parser, 'end');
  parser.end(archive);
  await ended;
  return Object.fromEntries(Object.entries(parts).map(([path, chunks]) => [path, Buffer.concat(chunks)]));
}
