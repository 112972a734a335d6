// A program: `prober FOLDER` writes a file there, reads it back, and prints how many bytes are free.
import { readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder = ''] = process.argv.slice(2);
const file = join(folder, `topboard-trial-${process.pid}.tmp`);
try {
  writeFileSync(file, file, { flush: true });
  if (readFileSync(file, 'utf8') !== file) process.exitCode = 1;
} finally {
  rmSync(file, { force: true });
}
const { bavail, bsize } = statfsSync(folder);
console.log(String(bavail * bsize));
