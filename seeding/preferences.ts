import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import { type Power, sideOf, type Variant } from '../diplomacy/variant.ts';
import { listOf, type Message, named, say, sentences } from '../words/message.ts';

const SEPARATORS = /[\s,;.>/-]/g;

/** Reads "FEG" or "f, e, g": the powers' letters, most wanted first. It may name only some, or none. */
export function parsePreferences(letters: string, variant: Variant): Checked<Power[]> {
  const powers: Power[] = [];
  for (const letter of letters.normalize('NFKC').replace(SEPARATORS, '')) {
    const side = variant.sides.find((each) => each.letter.toUpperCase() === letter.toUpperCase());
    if (!side) {
      const message = say(
        '“{letter}” is not the letter of a power. Use these letters, the favourite first: {known}.',
        { letter, known: letterKey(variant) },
      );
      return refuse('unknown-power', 'preferences', message);
    }
    if (powers.includes(side.id)) {
      const message = say('{power} ({letter}) is in the list twice. Give each letter once.', {
        power: named(side.name),
        letter: side.letter,
      });
      return refuse('power-twice', 'preferences', message);
    }
    powers.push(side.id);
  }
  return accept(powers);
}

export function formatPreferences(powers: readonly Power[], variant: Variant): string {
  return powers.map((power) => sideOf(variant, power)?.letter ?? '').join('');
}

/** "A Austria, E England, …". The letters are the same in every language. */
export function letterKey(variant: Variant): Message {
  return listOf(variant.sides.map(({ letter, name }) => sentences(letter, named(name))));
}
