// Bundles our own code into dist/. Types are checked separately, by `npm run typecheck`.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { buildManual } from './manual.mjs';
import { LOADED, MANIFEST } from './packages.mjs';
import { root } from './run.mjs';
import { BROWSERS, buildLanguages } from './words/build.mjs';

const dist = join(root, 'dist');
rmSync(dist, { recursive: true, force: true });

await build({
  absWorkingDir: root,
  entryPoints: {
    topboard: 'cli/topboard.ts',
    worker: 'server/slow-work/worker.ts',
    copier: 'db/copier.ts',
    prober: 'db/prober.ts',
    launcher: 'cli/launcher/launcher.ts',
    background: 'cli/launcher/background.ts',
  },
  outdir: dist,
  bundle: true,
  splitting: true,
  // Node keeps the source in memory. Names stay, so that the fault log can be read.
  minifyWhitespace: true,
  lineLimit: 200,
  external: [...LOADED, ...Object.keys(MANIFEST.optionalDependencies)],
  platform: 'node',
  target: 'node20.17',
  format: 'esm',
  logLevel: 'warning',
});

await buildLanguages(join(dist, 'languages'));
buildManual(join(dist, 'manual'));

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
