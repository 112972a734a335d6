// Finds every message in the code and the templates.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from '@babel/parser';
import Handlebars from 'handlebars';
import { SOURCES } from '../folders.mjs';
import { root } from '../run.mjs';

/**
 * @typedef {object} Found
 * @property {string} text
 * @property {string | undefined} context
 * @property {string} file
 * @property {number} line
 * @property {string[] | null} values The names of those that it is given, or null if they cannot be seen.
 */

/** @returns {Found[]} */
export function messagesIn(files) {
  return files.flatMap((file) => {
    const source = readFileSync(join(root, file), 'utf8');
    if (!/\bsay(As)?\b/.test(source)) return [];
    return (file.endsWith('.hbs') ? inTemplate(source) : inCode(source)).map((found) => ({ ...found, file }));
  });
}

export function sourceFiles() {
  return SOURCES.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map(
      (name) => `${folder}/${name.replaceAll('\\', '/')}`,
    ),
  )
    .filter((file) => /\.(ts|hbs)$/.test(file))
    .sort();
}

function* nodesOf(node) {
  if (typeof node !== 'object' || node === null) return;
  if (node.type) yield node;
  for (const [key, child] of Object.entries(node)) if (key !== 'loc') yield* nodesOf(child);
}

function inCode(source) {
  const tree = parse(source, { sourceType: 'module', plugins: ['typescript'], attachComment: false });
  return [...nodesOf(tree.program)]
    .filter(({ type, callee }) => type === 'CallExpression' && ['say', 'sayAs'].includes(callee.name))
    .map((call) => {
      const [context, text, values] =
        call.callee.name === 'say' ? [undefined, ...call.arguments] : call.arguments;
      const names = values ? values.properties?.map(({ key }) => key?.name) : [];
      return {
        text: literal(text),
        context: context?.value,
        values: names?.every(Boolean) ? names : null,
        line: call.loc.start.line,
      };
    });
}

function inTemplate(source) {
  return [...nodesOf(Handlebars.parse(source))]
    .filter(({ path }) => ['say', 'sayAs'].includes(path?.original))
    .map((call) => {
      const [context, text] = call.path.original === 'say' ? [undefined, ...call.params] : call.params;
      return {
        text: literal(text),
        context: context?.value,
        values: call.hash?.pairs.map(({ key }) => key) ?? [],
        line: call.loc.start.line,
      };
    });
}

/** Empty for anything but a literal, which the check then refuses. */
function literal(node) {
  return node?.type === 'StringLiteral' ? node.value : '';
}
