import { STANDARD } from '../diplomacy/standard.ts';
import type { Variant } from '../diplomacy/variant.ts';
import { type Message, named, say, type Words } from '../words/message.ts';
import type { Assumption, ScoringSystem } from './system.ts';

/** How a variant goes against each assumption, if it does. */
const OBJECTIONS: Readonly<Record<Assumption, (system: Words, variant: Variant) => Message | null>> = {
  'seven-places': (system, { name, sides }) =>
    sides.length === STANDARD.sides.length
      ? null
      : say('{system} gives points for seven places, but {variant} has {sides} sides.', {
          system,
          variant: named(name),
          sides: sides.length,
        }),
  '34-centres': (system, { name, centreTotal }) =>
    centreTotal === STANDARD.centreTotal
      ? null
      : say('{system} is made for a map of 34 centres, but {variant} has {centres}.', {
          system,
          variant: named(name),
          centres: centreTotal,
        }),
  '18-to-win': (system, { name, winningCount }) => {
    if (winningCount === STANDARD.winningCount) return null;
    const variant = named(name);
    return winningCount === null
      ? say('{system} is made for a win at 18 centres, but no number of centres wins {variant}.', {
          system,
          variant,
        })
      : say('{system} is made for a win at 18 centres, but {variant} is won at {centres}.', {
          system,
          variant,
          centres: winningCount,
        });
  },
};

/** Null if the system makes sense for the variant, else a sentence that says why it does not. */
export function suitability(system: ScoringSystem, variant: Variant): Message | null {
  if (variant.rotation)
    return say('{variant} has its own points, so the scoring system does not apply.', {
      variant: named(variant.name),
    });
  const objections = (system.assumes ?? []).flatMap(
    (assumption) => OBJECTIONS[assumption](system.name, variant) ?? [],
  );
  return objections[0] ?? null;
}
