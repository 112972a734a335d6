import { foldName } from '../../diplomacy/names.ts';

const MOST_LETTERS = 3;

/** A heading for each part of a sorted list, as in a dictionary: "A – Ma", "Mi – Z". */
export function letterRanges(parts: readonly (readonly string[])[]): string[] {
  return parts.map((names, index) => {
    const from = lettersOf(names[0], parts[index - 1]?.at(-1));
    const shortest = lettersOf(names.at(-1), parts[index + 1]?.[0]);
    // "Ma – M" would seem to run backwards.
    const to = from.startsWith(shortest) && from !== shortest ? lettersOf(names.at(-1), names[0]) : shortest;
    return from === to ? from : `${from} – ${to}`;
  });
}

/** As few of a name's first letters as tell it from its neighbour in the next part. */
function lettersOf(name = '', neighbour = ''): string {
  const [own = [], other = []] = [name, neighbour].map((text) => [...foldName(text).normalize()]);
  const differsAt = own.findIndex((letter, index) => letter !== other[index]);
  const [first = '', ...rest] = own.slice(
    0,
    Math.min(differsAt < 0 ? own.length : differsAt + 1, MOST_LETTERS),
  );
  return (first.toUpperCase() + rest.join('')).trim();
}
