// Bundles our own code into dist/. Types are checked separately, by `npm run typecheck`.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './run.mjs';
import { BROWSERS, buildLanguages } from './words/build.mjs';

const dist = join(root, 'dist');
rmSync(dist, { recursive: true, force: true });

// These two are hundreds of small modules each. Loaded one by one, they would take a fifth of start-up.
const BUNDLED = ['kysely', 'zod'];
const { dependencies, optionalDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const external = Object.keys({ ...dependencies, ...optionalDependencies }).filter(
  (name) => !BUNDLED.includes(name),
);

await build({
  absWorkingDir: root,
  entryPoints: { topboard: 'cli/topboard.ts', worker: 'server/slow-work/worker.ts', copier: 'db/copier.ts' },
  outdir: dist,
  bundle: true,
  splitting: true,
  // Node keeps the source in memory. Names stay, so that the fault log can be read.
  minifyWhitespace: true,
  lineLimit: 200,
  external,
  platform: 'node',
  target: 'node20.17',
  format: 'esm',
  logLevel: 'warning',
});

await buildLanguages(join(dist, 'languages'));

await build({
  absWorkingDir: root,
  entryPoints: [
    { in: 'views/styles/site.css', out: 'site' },
    { in: 'views/styles/projector.css', out: 'projector' },
    { in: 'views/assets/icon.svg', out: 'icon' },
  ],
  outdir: join(dist, 'assets'),
  bundle: true,
  minify: true,
  target: BROWSERS,
  loader: { '.woff2': 'file', '.svg': 'copy' },
  logLevel: 'warning',
});
