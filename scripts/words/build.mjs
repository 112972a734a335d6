// Builds what differs by language: each catalogue as JSON, and the browser's scripts with their messages inside.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from '@formatjs/icu-messageformat-parser';
import { build } from 'esbuild';
import { root } from '../run.mjs';
import { CATALOGUES, catalogueCodes, readCatalogue, translationIn } from './catalogues.mjs';
import { messagesIn } from './extract.mjs';
import { catalogueKey } from './load.mjs';

/** Old enough for the phones that people really bring. docs/browsers.md says the same. */
export const BROWSERS = ['safari15', 'ios15', 'chrome100', 'firefox100'];

const SCRIPT_OPTIONS = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  charset: 'utf8',
  target: BROWSERS,
  alias: { '@formatjs/icu-messageformat-parser': '@formatjs/icu-messageformat-parser/no-parser.js' },
  logLevel: 'warning',
};

export async function buildLanguages(outFolder, cataloguesFolder = CATALOGUES) {
  mkdirSync(outFolder, { recursive: true });
  const catalogues = new Map([['en', {}]]);
  for (const code of catalogueCodes(cataloguesFolder)) {
    const entries = [...readCatalogue(code, cataloguesFolder)].map(([key, entry]) => [
      key,
      translationIn(entry),
    ]);
    catalogues.set(code, Object.fromEntries(entries.filter(([, translation]) => translation)));
    writeFileSync(join(outFolder, `${code}.json`), JSON.stringify(catalogues.get(code)));
  }

  for (const file of readdirSync(join(root, 'views/scripts/pages'))) {
    const entryPoints = [`views/scripts/pages/${file}`];
    const messages = await messagesOfScript(entryPoints);
    for (const [code, translations] of catalogues) {
      const patterns = messages.map(({ text, context }) => {
        const key = catalogueKey(text, context);
        return [key, parse(translations[key] ?? text)];
      });
      await build({
        ...SCRIPT_OPTIONS,
        entryPoints,
        outfile: join(outFolder, `${basename(file, '.ts')}${code === 'en' ? '' : `.${code}`}.js`),
        define: { BUILT_FOR: JSON.stringify({ code, catalogue: Object.fromEntries(patterns) }) },
      });
    }
  }
}

/** Those whose code is left in the script, once what it does not use is taken out. */
async function messagesOfScript(entryPoints) {
  const { metafile, outputFiles } = await build({
    ...SCRIPT_OPTIONS,
    entryPoints,
    metafile: true,
    write: false,
  });
  const ours = Object.keys(metafile.inputs).filter((file) => file.endsWith('.ts'));
  return messagesIn(ours).filter(({ text }) => outputFiles[0].text.includes(JSON.stringify(text)));
}
