// The built scripts and styles use only what the oldest supported browsers have. esbuild sees to syntax alone.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from '@babel/parser';
import { expect, test } from 'vitest';
import { COMPATIBILITY, isTooNew, SCRIPT_FEATURES } from './too-new.ts';

const DIST = new URL('../../dist/', import.meta.url);

const built = (folder: string, ending: string) =>
  readdirSync(new URL(folder, DIST)).filter((name) => name.endsWith(ending));
const read = (path: string) => readFileSync(new URL(path, DIST), 'utf8');

const SCRIPTS = built('languages', '.js');

/** Each is filled in, or is used only once it has been found to be there. */
const GUARDED: Record<string, string[]> = {
  site: [
    ...['Object.hasOwn', 'hasOwn', 'moveBefore'],
    ...['document.fullscreenEnabled', 'document.fullscreenElement', 'requestFullscreen'],
  ],
  'roll-call': ['Object.hasOwn', 'hasOwn'],
  today: ['Object.hasOwn', 'hasOwn'],
  recorder: ['Object.hasOwn', 'hasOwn', 'at', 'findLast', 'toSorted', 'toSpliced'],
};

/** Methods of our own and of our libraries, which share a name with something new. */
const NAMESAKES = ['element', 'node', 'tag', 'unit'];

/** An older browser skips these, and loses only what is said. */
const ORNAMENTS = {
  '#moves:not(:has': 'an empty line stays under the rules’ sentence',
  '.total-question:not(:has': 'the count of the best stays beside a named rule',
  'break-after: avoid': 'a heading of the printed rules may end a page',
  '.card:has': 'an even column',
  '.clock-end:has': 'the hiding of fields that do not apply',
  '.ending:has': 'the hiding of fields that do not apply',
  '.seat:has': 'a tint behind a ticked seat',
  '.tabs:has': 'five tabs on one line',
  ':focus-visible': 'our focus ring, for the browser’s own',
  'accent-color': 'the colour of a tick',
  'align-self: end': 'nothing in a grid',
  'align-self: start': 'nothing in a grid',
  'cursor: default': 'nothing on a touch screen',
  'cursor: pointer': 'nothing on a touch screen',
  'font-family: ui-monospace': 'a face, for the next in the list',
  'grid-template: subgrid': 'two fields kept level',
  hyphens: 'nothing, since the build adds a prefix',
  'overflow-wrap: anywhere': 'nothing where text.css has its fallback',
  resize: 'a handle',
  'resize: vertical': 'a handle',
};

function nodesOf(node) {
  if (typeof node !== 'object' || node === null) return [];
  return [node, ...Object.values(node).flatMap(nodesOf)];
}

const namesOf = (features: typeof SCRIPT_FEATURES) => new Set(features.map(({ name }) => name));
const NEW_FEATURES = SCRIPT_FEATURES.filter((feature) => feature.isTooNew);
const NEW_PATHS = new Set(
  NEW_FEATURES.flatMap(({ owner, name }) => [`${owner}.${name}`, `${owner.toLowerCase()}.${name}`]),
);
const NEW_NAMES = namesOf(NEW_FEATURES);
const OLD_NAMES = namesOf(SCRIPT_FEATURES.filter((feature) => !feature.isTooNew));

/** What a method is called on is not known here, so a name that something old has too is left to old-browsers.test.ts. */
function tooNewInScript(source: string) {
  const found = nodesOf(parse(source).program).flatMap(({ type, callee, object, property, computed }) => {
    if (object?.name && !computed && NEW_PATHS.has(`${object.name}.${property.name}`))
      return [`${object.name}.${property.name}`];
    if (object?.name && NEW_PATHS.has(`window.${object.name}`)) return [object.name];
    if (!/(Call|New)Expression$/.test(type)) return [];
    const name = callee.name ?? (callee.computed ? '' : callee.property?.name);
    if (callee.name) return NEW_PATHS.has(`window.${name}`) ? [name] : [];
    return NEW_NAMES.has(name) && !OLD_NAMES.has(name) ? [name] : [];
  });
  // In Safari before 16.4, one pattern that looks behind stops the whole script.
  return [...new Set([...found, ...(source.match(/\(\?<[=!]/g) ?? [])])].sort();
}

function tooNewInStyles(source: string) {
  const { properties, selectors, types, 'at-rules': atRules } = COMPATIBILITY.css;
  const found: string[] = [];
  const note = (name: string, ...features) => features.some(isTooNew) && found.push(name);
  for (const [, prelude = ''] of source.matchAll(/([^{};]+)\{/g)) {
    for (const [, name = ''] of prelude.matchAll(/^@([\w-]+)/g)) note(`@${name}`, atRules[name]);
    if (prelude.startsWith('@')) continue;
    for (const [, name = ''] of prelude.matchAll(/:([\w-]+)/g))
      note(name === 'has' ? `${prelude.split(':has')[0]}:has` : `:${name}`, selectors[name]);
  }
  for (const [, property = '', value = ''] of source.matchAll(/(?<=[{;])([\w-]+):([^{};]+)(?=[;}])/g)) {
    note(property, properties[property]);
    const longhands = [properties[property], properties[`${property}-rows`]];
    for (const [word] of value.matchAll(/[a-z][a-z-]+/g))
      note(`${property}: ${word}`, ...longhands.map((feature) => feature?.[word]));
    for (const [, name = ''] of value.matchAll(/([\w-]+)\(/g))
      note(`${name}()`, types[name], types.color[name]);
    for (const [, unit = ''] of value.matchAll(/(?<![#\w])[\d.]+([a-z]+)\b/g))
      note(unit, types.length[UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1] ?? unit]);
  }
  return [...new Set(found)].sort();
}

const UNIT_FAMILIES = [
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^cq/, 'container_query_length_units'],
] as const;

test('each script is built for each language', () => {
  expect(SCRIPTS).toEqual(expect.arrayContaining(['site.js', 'site.fr.js', 'recorder.js', 'recorder.fr.js']));
});

test.each(SCRIPTS)('%s uses nothing too new', (name) => {
  const guarded = [...NAMESAKES, ...(GUARDED[name.split('.')[0] ?? ''] ?? [])];
  expect(tooNewInScript(read(`languages/${name}`)).filter((found) => !guarded.includes(found))).toEqual([]);
});

test.each(built('assets', '.css'))('%s uses nothing too new but ornaments', (name) => {
  expect(tooNewInStyles(read(`assets/${name}`)).filter((found) => !(found in ORNAMENTS))).toEqual([]);
});

test.each([
  ['a.toSorted()', 'toSorted'],
  ['a?.at(-1)', 'at'],
  ['a.requestSubmit()', 'requestSubmit'],
  ['structuredClone(a)', 'structuredClone'],
  ['Object.groupBy(a, b)', 'Object.groupBy'],
  ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
  ['new Intl.Segmenter()', 'Intl.Segmenter'],
  ['navigator.wakeLock', 'navigator.wakeLock'],
  ['/(?<=a)b/', '(?<='],
])('the check of scripts notices %s', (source, name) => {
  expect(tooNewInScript(source)).toContain(name);
});

test.each([
  ['.map:has(a){top:0}', '.map:has'],
  ['a{height:100dvh}', 'dvh'],
  ['a{color:color-mix(in srgb,red,blue)}', 'color-mix()'],
  ['a{top:0;text-wrap:balance}', 'text-wrap'],
  ['a{overflow:clip}', 'overflow: clip'],
  ['@container (width>1px){a{top:0}}', '@container'],
])('the check of styles notices %s', (source, name) => {
  expect(tooNewInStyles(source)).toContain(name);
});
