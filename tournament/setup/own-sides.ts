import { foldName } from '../../diplomacy/names.ts';
import { idFromName, SIDE_COLOURS, type Side } from '../../diplomacy/variant.ts';
import { isSideId } from '../validity/own-variants.ts';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/**
 * Sides for these names. One that is among `former` keeps its id and colour, and so does a new name in the
 * place of one that has gone, so that correcting a spelling loses no board.
 */
export function sidesNamed(names: readonly string[], former: readonly Side[]): Side[] {
  const same = names.map((name) => former.find((side) => foldName(side.name) === foldName(name)));
  const kept = same.map((side, index) => {
    const displaced = names.length === former.length ? former[index] : undefined;
    return side ?? (same.includes(displaced) ? undefined : displaced);
  });
  const ids = unique(
    kept.map((side) => side?.id),
    (index) => idsFor(names[index] ?? '', index),
  );
  const colours = unique(
    kept.map((side) => side?.colour),
    () => Object.values(SIDE_COLOURS),
  );
  const letters = lettersFor(names);
  return names.map((name, index) => ({
    id: ids[index] ?? '',
    name,
    letter: letters[index] ?? '',
    colour: colours[index] ?? '',
    homeCentres: kept[index]?.homeCentres ?? null,
  }));
}

/** Fills each gap with the first of its candidates that no other place has. */
function unique(
  settled: readonly (string | undefined)[],
  candidates: (index: number) => readonly string[],
): string[] {
  const taken = new Set(settled);
  return settled.map((value, index) => {
    const chosen = value ?? candidates(index).find((candidate) => !taken.has(candidate)) ?? '';
    taken.add(chosen);
    return chosen;
  });
}

function idsFor(name: string, index: number): string[] {
  const numbered = ALPHABET.map((_, step) => `side-${index + 1 + step}`);
  return [idFromName(name), ...numbered].filter(isSideId);
}

/** An initial goes to the first side that has it. The rest take a later initial, or another of their letters. */
function lettersFor(names: readonly string[]): string[] {
  const candidates = names.map((name) => {
    const words = idFromName(name).toUpperCase().split('-');
    return [...words.map((word) => word.charAt(0)), ...words.join('')].filter((letter) =>
      ALPHABET.includes(letter),
    );
  });
  const initials = candidates.map(([initial]) => initial);
  return unique(
    initials.map((initial, index) => (initials.indexOf(initial) === index ? initial : undefined)),
    (index) => [...(candidates[index] ?? []), ...ALPHABET],
  );
}
