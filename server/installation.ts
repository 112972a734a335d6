import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A file of the installed package. The same path holds from `server/` and from the built `dist/`. */
export function installedFile(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export const VERSION: string = JSON.parse(readFileSync(installedFile('package.json'), 'utf8')).version;
