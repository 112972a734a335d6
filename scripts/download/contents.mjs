// What a download holds, as paths within its one folder.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { renderDoc } from '../manual.mjs';
import { BUILT_IN, BUNDLED, LOADED, MANIFEST } from '../packages.mjs';
import { root } from '../run.mjs';

export const PLATFORMS = ['win-x64', 'linux-x64', 'darwin-arm64', 'darwin-x64'];

const OWN_FOLDERS = ['dist', 'print/fonts', 'views/templates'];
const LICENCE_FILE = /^(licen[cs]e|copying|notice)([.-]|$)/i;
/** Never run. Windows takes minutes to unzip thousands of small files. */
const UNUSED =
  /\.(map|md|markdown|[cm]?ts|flow|ya?ml|html|txt)$|(^|\/)(\.[^/]+|tests?|examples?)(\/|$)|^bench\.js$/i;
/** Copies for browsers, which would take the Linux zip close to its limit. */
const FOR_BROWSERS =
  /\/(jschardet\/dist\/|pdfkit\.(standalone|browser)|handlebars\/dist\/(amd|handlebars\.)|csv-\w+\/dist\/(umd|iife))/;

const read = (...steps) => readFileSync(join(root, ...steps));

/** Each value is `{ bytes, runs }`. */
export function contentsFor(platform, runtime) {
  const packages = withDependencies(LOADED);
  const plain = [
    ['Read me.html', readMe()],
    [
      'program/LICENCES.txt',
      licences(runtime, [...packages, ...withDependencies([...BUNDLED, ...BUILT_IN])]),
    ],
    ['program/package.json', read('package.json')],
    ...[...OWN_FOLDERS, ...packages].flatMap((folder) =>
      filesIn(folder).map((file) => [`program/${file}`, read(file)]),
    ),
  ];
  const node = [platform.startsWith('win') ? 'program/node.exe' : 'program/node', runtime.program];
  return new Map([
    ...[...launchers(platform), node].map(([path, bytes]) => [
      path,
      { bytes: Buffer.from(bytes), runs: true },
    ]),
    ...plain.map(([path, bytes]) => [path, { bytes: Buffer.from(bytes), runs: false }]),
  ]);
}

function launchers(platform) {
  const isWindows = platform.startsWith('win');
  const script = (name) => String(read('scripts/download', name));
  const ending = isWindows ? '.cmd' : platform.startsWith('darwin') ? '.command' : '.sh';
  const launcher = script(isWindows ? 'launcher.cmd' : 'launcher.sh');
  const files = [
    [`Start Topboard${ending}`, launcher.replace(' LAUNCHER_FLAGS', '')],
    [`Forgotten passphrase${ending}`, launcher.replace('LAUNCHER_FLAGS', '--reset-passphrase')],
    ...(isWindows
      ? [['topboard.cmd', script('topboard.cmd')]]
      : [
          ['topboard', script('topboard.sh')],
          ['program/run.sh', script('run.sh')],
        ]),
  ];
  // Whichever way Git checked them out. Each system's shell misreads the other's line endings.
  return files.map(([path, text]) => [path, text.replace(/\r?\n/g, isWindows ? '\r\n' : '\n')]);
}

/** Not those of a package within it, which is listed by itself if it is needed. */
function filesIn(folder) {
  return readdirSync(join(root, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(join(root, folder), join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .filter((file) => !file.startsWith('node_modules/') && !UNUSED.test(file))
    .map((file) => posix.join(folder, file))
    .filter((file) => !FOR_BROWSERS.test(file));
}

/** The packages' folders, as the lock file has placed them. */
function withDependencies(names) {
  const { packages } = JSON.parse(read('package-lock.json'));
  const found = new Set(names.map((name) => `node_modules/${name}`));
  const nearest = (from, name) =>
    [posix.join(from, 'node_modules', name)].find((folder) => packages[folder]) ??
    nearest(posix.dirname(from), name);
  for (const folder of found)
    for (const name of Object.keys(packages[folder].dependencies ?? {})) found.add(nearest(folder, name));
  return [...found].filter((folder) => !folder.includes('@types/'));
}

function licences(runtime, packages) {
  const ofPackage = (folder) => {
    const { name, version, license, author } = JSON.parse(read(folder, 'package.json'));
    const files = readdirSync(join(root, folder)).filter((file) => LICENCE_FILE.test(file));
    const inReadme = () => /^#+ licen[cs]e[\s\S]*/im.exec(readmeOf(folder))?.[0] ?? '';
    const stated = [license, author?.name ?? author].filter(Boolean).join(', by ');
    return [
      `${name} ${version} (${stated})`,
      files.map((file) => read(folder, file)).join('\n') || inReadme(),
    ];
  };
  return [
    [`Topboard ${MANIFEST.version}`, read('LICENSE')],
    ['The Noto fonts', read('print/fonts/OFL.txt')],
    ['Node.js', runtime.licence],
    ...[...new Set(packages)].sort().map(ofPackage),
  ]
    .map(([title, text]) => `${'='.repeat(72)}\n${title}\n\n${text}\n`)
    .join('\n');
}

function readmeOf(folder) {
  const file = readdirSync(join(root, folder)).find((name) => /^readme/i.test(name));
  return file ? String(read(folder, file)) : '';
}

/** The manual's page on the first start, for someone whose system will not let Topboard start yet. */
function readMe() {
  const address = (href) => {
    if (href.endsWith('.svg')) return `data:image/svg+xml;base64,${read('docs', href).toString('base64')}`;
    return href.startsWith('#') ? href : '';
  };
  const { title, html } = renderDoc('download.md', address);
  const styles = ['theme', 'text', 'manual'].map((name) => read(`views/styles/${name}.css`)).join('');
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title>
<style>${styles} .manual { display: block; max-width: 48rem; margin: 2rem auto; padding: 0 1rem } th { text-align: left }</style>
<main class="manual"><article>${html}</article></main></html>`;
}
