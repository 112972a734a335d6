import { type Power, sideOf, type Variant } from '../../diplomacy/variant.ts';
import { type Message, named, say } from '../../words/message.ts';
import type { Choice } from '../rendering/tags.ts';

/** A power's colour always comes with its letter, so that colour carries no meaning alone. */
export interface Chip {
  readonly id: string;
  readonly name: Message;
  readonly letter: string;
  readonly colour: string;
  readonly ink: string;
}

const UNPICKED: Chip = { id: '', name: say('To be picked'), letter: '?', colour: '#d8d2c4', ink: '#000' };

export function chipOf(variant: Variant, power: Power | null): Chip {
  const side = power === null ? undefined : sideOf(variant, power);
  if (!side) return UNPICKED;
  const { id, name, letter, colour } = side;
  return { id, name: named(name), letter, colour, ink: isLight(colour) ? '#000' : '#fff' };
}

export function chipsOf(variant: Variant): Chip[] {
  return variant.sides.map(({ id }) => chipOf(variant, id));
}

export function powerChoices(variant: Variant): Choice[] {
  return variant.sides.map(({ id, name }) => ({ value: id, label: named(name) }));
}

function isLight(colour: string): boolean {
  const channel = (start: number): number => Number.parseInt(colour.slice(start, start + 2), 16);
  return 0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5) > 125;
}
