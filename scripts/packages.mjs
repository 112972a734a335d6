// Which of our packages the built product loads, and which have become part of it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';

export const MANIFEST = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** These are many small modules each. Loaded one by one, they would take a fifth of start-up. */
export const BUNDLED = ['kysely', 'zod', '@date-fns/tz'];

/** In the browser's scripts, and the map's coastlines. */
export const BUILT_IN = ['core-js', 'idiomorph', 'world-atlas'];

export const LOADED = Object.keys(MANIFEST.dependencies).filter((name) => !BUNDLED.includes(name));
