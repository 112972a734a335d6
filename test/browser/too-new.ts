// What at least one of the oldest supported browsers lacks, by MDN's compatibility data.
import { createRequire } from 'node:module';
import type { CompatData, Identifier, SupportStatement } from '@mdn/browser-compat-data';
import { BROWSERS } from '../../scripts/words/build.mjs';

export const COMPATIBILITY: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = BROWSERS.map((target: string) => {
  const [, name = '', version] = /^(\D+)(.+)$/.exec(target) ?? [];
  return { name: name === 'ios' ? 'safari_ios' : name, version: Number(version) };
});

function supports(statement: SupportStatement | undefined, version: number) {
  const number = (text: unknown) => Number.parseFloat(String(text).replace('≤', ''));
  return [statement ?? []]
    .flat()
    .filter(({ prefix, alternative_name, flags }) => !prefix && !alternative_name && !flags)
    .some((span) => number(span.version_added) <= version && !(number(span.version_removed) <= version));
}

export function isTooNew(feature: Identifier | undefined) {
  const support: Record<string, SupportStatement> | undefined = feature?.__compat?.support;
  return support !== undefined && OLDEST.some(({ name, version }) => !supports(support[name], version));
}

function partsOf(feature: Identifier) {
  return Object.entries(feature).filter(([name]) => name !== '__compat') as [string, Identifier][];
}

const { api, javascript } = COMPATIBILITY;
const intl = partsOf(javascript.builtins.Intl).map(([name, part]) => [`Intl.${name}`, part] as const);
const OWNERS = [...partsOf(api), ...partsOf(javascript.builtins), ...intl];

/** Such as `structuredClone`, `Object.hasOwn` and `Array.at`, whether static or not. */
export const SCRIPT_FEATURES = OWNERS.flatMap(([owner, feature]) => [
  { owner: 'Window', name: owner, isTooNew: isTooNew(feature) },
  ...partsOf(feature).map(([name, member]) => ({
    owner,
    name: name.replace(/_static$/, ''),
    isTooNew: isTooNew(member),
  })),
]).filter(({ owner, name }) => /^[a-z\d]+$/i.test(name) && !owner.endsWith(name));
