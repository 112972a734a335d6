import { buildSync } from 'esbuild';
import { root } from '../run.mjs';

/** Imports one of the product's TypeScript files, which Node 20 cannot do by itself. */
export async function load(file) {
  const { outputFiles } = buildSync({
    absWorkingDir: root,
    entryPoints: [file],
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
}

export const { argumentsOf, catalogueKey, PLAIN_TAGS } = await load('words/pattern.ts');
