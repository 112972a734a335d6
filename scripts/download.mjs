// Writes the zip that a director downloads, for one platform.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { MANIFEST } from './packages.mjs';
import { getReady } from './ready.mjs';
import { stop } from './run.mjs';

const MOST_MB = 70;
/** A zip gives a file's Unix mode in the upper half of its attributes. */
const UNIX = 3;
const modeOf = (runs) => (runs ? 0o100755 : 0o100644) * 2 ** 16;

getReady();
const { Option, program } = await import('commander');
const { zipSync } = await import('fflate');
const { contentsFor, PLATFORMS } = await import('./download/contents.mjs');
const { BuildFault, givenRuntime, officialRuntime } = await import('./download/runtime.mjs');

// npm runs its scripts in the project's folder, wherever it was asked.
const asTyped = (path) => resolve(process.env.INIT_CWD ?? '', path);
const { platform, runtime, out } = program
  .name('npm run download --')
  .addOption(new Option('--platform <name>').choices(PLATFORMS).makeOptionMandatory())
  .option('--runtime <file>', 'a Node executable to use in place of the official one', asTyped)
  .requiredOption('--out <dir>', 'where to write the zip', asTyped)
  .parse()
  .opts();

try {
  const name = `Topboard-${MANIFEST.version}-${platform}`;
  const contents = contentsFor(platform, runtime ? givenRuntime(runtime) : await officialRuntime(platform));
  const zip = zipSync(
    Object.fromEntries(
      [...contents].map(([path, { bytes, runs }]) => [
        `${name}/${path}`,
        [bytes, { os: UNIX, attrs: modeOf(runs) }],
      ]),
    ),
  );
  const megabytes = zip.length / 1e6;
  if (megabytes >= MOST_MB)
    throw new BuildFault(`The zip would be ${megabytes.toFixed(1)} MB, and must be under ${MOST_MB}.`);
  const file = join(out, `${name}.zip`);
  mkdirSync(out, { recursive: true });
  writeFileSync(`${file}.partial`, zip);
  renameSync(`${file}.partial`, file);
  console.error(`${contents.size} files, ${megabytes.toFixed(1)} MB`);
  console.log(file);
} catch (error) {
  if (!(error instanceof BuildFault)) throw error;
  stop(error.message);
}
