// One year of the ownership grid: a box for each centre, which holds its owner's letter.
import type { Ownership } from '../../adjudicator/position.ts';
import { CENTRES, provinceAt } from '../../diplomacy/map/provinces.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { type Power, sideOf } from '../../diplomacy/variant.ts';
import { anyOf, named, say } from '../../words/message.ts';
import type { Form } from '../http/form.ts';

const NEUTRAL = /^[-–—.0]?$/;

export function ownerField(centre: string): string {
  return `owner.${centre}`;
}

export function ownerLetter(power: Power | undefined): string {
  return sideOf(STANDARD, power ?? '')?.letter ?? '';
}

export function readOwners(form: Form): Checked<Ownership> {
  const owners: Record<string, Power> = {};
  for (const centre of CENTRES) {
    const typed = form.raw(ownerField(centre)).trim();
    const side = STANDARD.sides.find(({ letter }) => letter === typed.toUpperCase());
    if (side) owners[centre] = side.id;
    else if (!NEUTRAL.test(typed))
      return refuse(
        'unknown-power',
        ownerField(centre),
        say(
          '{centre}: “{typed}” is not a power’s letter. Type {letters}, or leave it empty for a neutral centre.',
          {
            centre: named(provinceAt(centre).name),
            typed,
            letters: anyOf(STANDARD.sides.map(({ letter }) => letter)),
          },
        ),
      );
  }
  return accept(owners);
}
