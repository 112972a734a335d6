// `release.mjs TAG FOLDER` sees that the folder holds that tag's four downloads, and writes their checksums.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PLATFORMS } from './download/contents.mjs';
import { sha256 } from './download/runtime.mjs';
import { MANIFEST } from './packages.mjs';
import { stop } from './run.mjs';

const [tag, folder = '.'] = process.argv.slice(2);
if (tag !== `v${MANIFEST.version}`)
  stop(
    `The tag is ${tag}, but package.json has version ${MANIFEST.version}. Make them agree, and tag again.`,
  );

const lines = PLATFORMS.map((platform) => {
  const name = `Topboard-${MANIFEST.version}-${platform}.zip`;
  if (!existsSync(join(folder, name))) stop(`${name} is missing from ${folder}.`);
  return `${sha256(readFileSync(join(folder, name)))}  ${name}\n`;
});
writeFileSync(join(folder, 'SHA256SUMS.txt'), lines.join(''));
