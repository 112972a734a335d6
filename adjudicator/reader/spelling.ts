import { spellingDistance } from '../../diplomacy/spelling-distance.ts';

/** The distance, if it is small enough for a misspelling of a word this long. Otherwise null. */
export function misspelling(written: string, word: string): number | null {
  const allowed = written.length < 6 ? 1 : written.length < 9 ? 2 : 3;
  if (written.length < 3 || Math.abs(written.length - word.length) > allowed) return null;
  const distance = spellingDistance(written, word);
  // A short word with another first letter is another word, unless two letters are only swapped.
  if (written.length < 4 && written[0] !== word[0] && distance >= 1) return null;
  return distance <= allowed ? distance : null;
}

/** Whether it is the word with letters left out, as in "Bdpst". */
export function isContraction(written: string, word: string): boolean {
  if (written[0] !== word[0]) return false;
  let found = 0;
  for (const letter of word) if (letter === written[found]) found++;
  return found === written.length;
}
