// Holds each template to the type that is declared for its data, and finds words that it shows without `say`.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root, stop } from './run.mjs';
import { templateAsCode } from './templates/translate.mjs';
import { untranslatedIn } from './templates/untranslated.mjs';
import { sourceFiles } from './words/extract.mjs';

const TEMPLATES = 'views/templates/';
const UP = '../../../';

/** It stands inside a tag, so what looks like text is attributes. */
const ATTRIBUTES_ONLY = 'parts/field-state';

const PRELUDE = [
  "import type { Parts } from './parts.mts';",
  `import type { Tags } from '${UP}server/rendering/tags.ts';`,
  `import type { Shown, Surroundings } from '${UP}server/rendering/template.ts';`,
  'declare const tags: Tags;',
  'declare const at: Surroundings & { index: number; first: boolean; last: boolean; wasSent: boolean };',
  'declare function show(value: Shown): void;',
  'declare function showMarkup(value: string | null): void;',
  'declare function part<Name extends keyof Parts>(name: Name, data: Parts[Name]): void;',
].join(' ');

const read = (file) => readFileSync(join(root, file), 'utf8');
const files = sourceFiles();
const templates = files
  .filter((file) => file.endsWith('.hbs'))
  .map((file) => file.slice(TEMPLATES.length, -'.hbs'.length));

const declared = new Map(
  files
    .filter((file) => file.startsWith('server/'))
    .flatMap((file) =>
      [...read(file).matchAll(/\btemplate<(\w+)>\(\s*'([^']+)'/g)].map(([, type, name]) => [
        name,
        type === 'object' ? type : `import('${UP}${file}').${type}`,
      ]),
    ),
);

/** A part has no presenter to declare its type, so its first line does: `{{! Chip in server/presenters/power.ts }}`. */
function typeOf(name) {
  if (!name.startsWith('parts/')) return declared.get(name);
  const heading = /^\{\{! (?:No data|(?<type>\w+) in (?<file>\S+)) \}\}/.exec(
    read(`${TEMPLATES}${name}.hbs`),
  )?.groups;
  return heading?.file ? `import('${UP}${heading.file}').${heading.type}` : heading && 'object';
}

function typeFaults() {
  mkdirSync(join(root, 'node_modules/.cache'), { recursive: true });
  const folder = mkdtempSync(join(root, 'node_modules/.cache/templates-'));
  const names = templates.filter(typeOf);
  for (const [index, name] of names.entries()) {
    const code = templateAsCode(read(`${TEMPLATES}${name}.hbs`));
    writeFileSync(
      join(folder, `${index}.mts`),
      `${PRELUDE} export function check(data0: ${typeOf(name)}): void { ${code} }`,
    );
  }
  const parts = names
    .filter((name) => name.startsWith('parts/'))
    .map((name) => `'${basename(name)}': ${typeOf(name)};`);
  writeFileSync(join(folder, 'parts.mts'), `export interface Parts { ${parts.join(' ')} }`);
  const project = {
    extends: `${UP}tsconfig.json`,
    include: [],
    files: names.map((_, index) => `${index}.mts`),
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(project));
  const tsc = spawnSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', '-p', folder, '--pretty', 'false'],
    {
      cwd: root,
      encoding: 'utf8',
      maxBuffer: Number.POSITIVE_INFINITY,
    },
  );
  rmSync(folder, { recursive: true });
  if (tsc.status === 0) return [];
  return [
    (tsc.stdout + tsc.stderr).replace(
      /^\S*?(\d+)\.mts\((\d+),\d+\)/gm,
      (_, index, line) => `${TEMPLATES}${names[index]}.hbs:${line}`,
    ),
  ];
}

const faults = [
  ...[...declared.keys()]
    .filter((name) => !templates.includes(name))
    .map((name) => `${TEMPLATES}${name}.hbs: is declared, but missing`),
  ...templates
    .filter((name) => !typeOf(name))
    .map((name) => `${TEMPLATES}${name}.hbs: the type of its data is not declared`),
  ...templates
    .filter((name) => name !== ATTRIBUTES_ONLY)
    .flatMap((name) =>
      untranslatedIn(read(`${TEMPLATES}${name}.hbs`)).map(
        (text) => `${TEMPLATES}${name}.hbs: “${text}” is not in a message`,
      ),
    ),
  ...typeFaults(),
];
if (faults.length > 0) stop(faults.join('\n'));
