/** Two letters the wrong way round are a likelier slip than a wrong letter. */
const SWAP = 0.75;

/** The letters to add, drop, change or swap to turn one word into the other. */
export function spellingDistance(one: string, other: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let row = 1; row <= one.length; row++) {
    const current = [row];
    for (let column = 1; column <= other.length; column++) {
      const isSame = one[row - 1] === other[column - 1];
      const isSwap =
        row > 1 && column > 1 && one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1];
      current[column] = Math.min(
        (previous[column] ?? 0) + 1,
        (current[column - 1] ?? 0) + 1,
        (previous[column - 1] ?? 0) + (isSame ? 0 : 1),
        isSwap ? (twoBack[column - 2] ?? 0) + SWAP : Number.POSITIVE_INFINITY,
      );
    }
    twoBack = previous;
    previous = current;
  }
  return previous[other.length] ?? 0;
}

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
