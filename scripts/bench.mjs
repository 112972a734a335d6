import { getReady } from './ready.mjs';
import { root } from './run.mjs';

getReady();
const { build } = await import('esbuild');
// One folder deep like the sources, so that it finds the built product by the same relative path.
await build({
  absWorkingDir: root,
  entryPoints: ['bench/bench.ts'],
  outfile: 'dist/bench.js',
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  logLevel: 'warning',
});
await import('../dist/bench.js');
