import { findProvince, type ProvinceId, provinceAt } from '../../diplomacy/map/provinces.ts';
import type { Lexicon, Name } from './lexicon.ts';
import { isContraction, misspelling } from './spelling.ts';

/** A province that some words may mean. */
export interface Candidate {
  readonly province: ProvinceId;
  /** 0 for a known name or the start of one; more for a worse spelling. */
  readonly distance: number;
}

const CONTRACTED = 1;
const CUT_SHORT = 0.5;
/** A name much nearer to one province never means another, even if only the other would be legal. */
const NEARLY_AS_CLOSE = 0.5;

const REMEMBERED = new Map<string, readonly Candidate[]>();
const MOST_REMEMBERED = 5000;

/** The provinces that a name of one or more words may mean, whatever the position. */
export function candidatesFor(words: readonly string[], lexicon: Lexicon): readonly Candidate[] {
  const key = `${lexicon.notation.language} ${words.join(' ')}`;
  const remembered = REMEMBERED.get(key);
  if (remembered) return remembered;
  if (REMEMBERED.size >= MOST_REMEMBERED) REMEMBERED.clear();
  const found = search(words, lexicon);
  REMEMBERED.set(key, found);
  return found;
}

export function startsAName(word: string, lexicon: Lexicon): boolean {
  return candidatesFor([word], lexicon).some(({ distance }) => distance === 0);
}

function search(words: readonly string[], lexicon: Lexicon): Candidate[] {
  // "Swe - Den" is a move, not Sweden.
  if (words.length > 1 && words.every(findProvince)) return [];
  const letters = words.join('');
  const known = lexicon.knownNames.get(letters);
  if (known) return known.map((province) => ({ province, distance: 0 }));
  if (words.length > 1)
    return (
      closest(lexicon.names, (name) =>
        name.words.length > 1 ? wordByWord(words, name.words, lexicon) : null,
      ) ?? withoutSea(words, lexicon)
    );
  if (letters.length < 2) return [];
  return closest(lexicon.names, (name) => oneWord(letters, name)) ?? [];
}

/** "Skagerrak Sea" and "Tyn Sea" add a word that the name does not have. */
function withoutSea(words: readonly string[], lexicon: Lexicon): Candidate[] {
  const [first = '', second = '', ...more] = words;
  const name = lexicon.seaAfter.has(second) ? first : lexicon.seaBefore.has(first) && second;
  if (!name || more.length > 0) return [];
  return candidatesFor([name], lexicon).filter(({ province }) => provinceAt(province).kind === 'sea');
}

function closest(names: readonly Name[], distanceTo: (name: Name) => number | null): Candidate[] | null {
  const best = new Map<ProvinceId, number>();
  for (const name of names) {
    const distance = distanceTo(name);
    if (distance !== null) best.set(name.province, Math.min(distance, best.get(name.province) ?? distance));
  }
  if (best.size === 0) return null;
  const least = Math.min(...best.values());
  return [...best]
    .filter(([, distance]) => distance <= least + NEARLY_AS_CLOSE)
    .map(([province, distance]) => ({ province, distance }));
}

function oneWord(written: string, { letters, isOwn }: Name): number | null {
  if (letters.startsWith(written)) return 0;
  // There are too many other abbreviations to allow misspellings of them as well.
  if (letters.length < 5 && !isOwn) return null;
  const start = written.length > 3 ? misspelling(written, letters.slice(0, written.length)) : null;
  const distances = [
    misspelling(written, letters),
    start === null || start > 1 ? null : start + CUT_SHORT,
    written.length > 2 && isContraction(written, letters) ? contractionCost(written) : null,
  ].filter((distance) => distance !== null);
  return distances.length > 0 ? Math.min(...distances) : null;
}

/** A word that keeps its vowels is likelier misspelt than contracted: "Holand" is no Heligoland. */
function contractionCost(written: string): number {
  return /.[aeiou].*[aeiou]/.test(written) ? CONTRACTED + CUT_SHORT / 2 : CONTRACTED;
}

/** "Nth Atl", "Eng Chanel", "W Med": each written word stands for the name's word in the same place. */
function wordByWord(written: readonly string[], name: readonly string[], lexicon: Lexicon): number | null {
  if (!name.slice(written.length).every((word) => lexicon.seaAfter.has(word))) return null;
  let total = 0;
  for (const [index, word] of written.entries()) {
    const full = name[index];
    if (full === undefined) return null;
    if (full.startsWith(word) || isContraction(word, full)) continue;
    const distance = word.length > 3 && full.length > 3 ? misspelling(word, full) : null;
    if (distance === null) return null;
    total += distance;
  }
  return total;
}
