import type { UnitType } from '../../diplomacy/map/unit.ts';
import type { Power } from '../../diplomacy/variant.ts';
import type { KeywordKind, Vocabulary } from '../languages/vocabulary.ts';
import { misspelling } from './spelling.ts';

export type Keyword =
  | { readonly kind: KeywordKind }
  | { readonly kind: 'type'; readonly type: UnitType }
  | { readonly kind: 'nation'; readonly power: Power }
  | { readonly kind: 'coast'; readonly coast: string };

/** Remarks after an order, but its verb in "F Nth cuts Den". */
export const MOVE_IDIOMS: ReadonlySet<string> = new Set(
  'bounce bounces cut cuts tap taps takes hits'.split(' '),
);

/** Marks such as [R]. A and F are left out, as they are more often unit types. */
export const NATION_LETTERS: ReadonlyMap<string, Power> = new Map([
  ['e', 'england'],
  ['g', 'germany'],
  ['i', 'italy'],
  ['r', 'russia'],
  ['t', 'turkey'],
]);

export function wordsIn(list: string): string[] {
  return list.split(' ').filter(Boolean);
}

/** Each word in a table of lists, with the meaning of its list. */
export function entriesOf<Key extends string, Meaning>(
  lists: Readonly<Partial<Record<Key, string>>>,
  meaningOf: (key: Key) => Meaning,
): [string, Meaning][] {
  return (Object.keys(lists) as Key[]).flatMap((key) =>
    wordsIn(lists[key] ?? '').map((word): [string, Meaning] => [word, meaningOf(key)]),
  );
}

/** Of two meanings for a word, the later one is meant. */
export function keywordsOf({
  prepositions,
  keywords,
  nations,
  types,
  coasts,
}: Vocabulary): [string, Keyword][] {
  return [
    ...entriesOf(prepositions, (): Keyword => ({ kind: 'filler' })),
    ...entriesOf(keywords, (kind): Keyword => ({ kind })),
    ...entriesOf(nations, (power): Keyword => ({ kind: 'nation', power })),
    ...entriesOf(types, (type): Keyword => ({ kind: 'type', type })),
    ...entriesOf(coasts, (coast): Keyword => ({ kind: 'coast', coast })),
  ];
}

/** The keyword that a word is nearer to than to any province, or an empty string. */
export function misspeltKeyword(word: string, toProvince: number, oftenMisspelt: readonly string[]): string {
  let least = toProvince;
  let nearest = '';
  for (const keyword of oftenMisspelt) {
    const isStart = word.length > 3 && keyword.startsWith(word);
    if (!isStart && Math.abs(word.length - keyword.length) >= least) continue;
    const distance = isStart ? 0 : misspelling(word, keyword);
    if (distance === null || distance >= least) continue;
    least = distance;
    nearest = keyword;
  }
  return nearest;
}
