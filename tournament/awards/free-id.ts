import { slugify } from '../../diplomacy/wording.ts';

const STEM_LENGTH = 60;

/** "award-best-stab", or "award-best-stab-2" if that is taken. */
export function freeId(kind: string, name: string, taken: readonly { readonly id: string }[]): string {
  const stem = `${kind}-${slugify(slugify(name).slice(0, STEM_LENGTH)) || 'unnamed'}`;
  const ids = new Set(taken.map(({ id }) => id));
  let id = stem;
  for (let number = 2; ids.has(id); number++) id = `${stem}-${number}`;
  return id;
}
