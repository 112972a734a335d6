// `npm run words [CODE]` brings each catalogue into step with the code, and starts one for CODE. `--check` only checks.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { stop } from './run.mjs';
import {
  allMessages,
  CATALOGUES,
  catalogueCodes,
  formatCatalogue,
  readCatalogue,
} from './words/catalogues.mjs';
import { catalogueFaults, messageFaults } from './words/faults.mjs';

const MOST_SHOWN = 30;

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});
const messages = await allMessages();
stopAt([...messageFaults(messages)], 'Mend these messages.');

if (!values.check) {
  const existing = catalogueCodes();
  for (const code of new Set([...existing, ...Intl.getCanonicalLocales(positionals)])) {
    const known = existing.includes(code) ? readCatalogue(code) : new Map();
    writeFileSync(join(CATALOGUES, `${code}.po`), formatCatalogue(code, messages, known));
  }
}

stopAt(
  catalogueCodes().flatMap((code) => [...catalogueFaults(code, readCatalogue(code), messages)]),
  values.check
    ? 'Run `npm run words`, then translate what it lists.'
    : 'Translate these in words/catalogues.',
);

function stopAt(faults, remedy) {
  if (faults.length === 0) return;
  const more = faults.length > MOST_SHOWN ? [`…and ${faults.length - MOST_SHOWN} more.`] : [];
  stop([...faults.slice(0, MOST_SHOWN), ...more, remedy].join('\n'));
}
