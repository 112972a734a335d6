import { STANDARD } from '../diplomacy/standard.ts';
import type { Variant } from '../diplomacy/variant.ts';
import { say } from '../words/message.ts';
import type { Assumption, ScoringSystem } from './system.ts';

/** How a variant goes against each assumption, if it does. */
const OBJECTIONS: Readonly<Record<Assumption, (variant: Variant) => string | null>> = {
  'seven-places': ({ name, sides }) =>
    sides.length === STANDARD.sides.length
      ? null
      : say('has a table of seven places, and {name} has {sides} sides', { name, sides: sides.length }),
  '34-centres': ({ name, centreTotal }) =>
    centreTotal === STANDARD.centreTotal
      ? null
      : say('has figures made for a map of 34 centres, and {name} has {centreTotal}', { name, centreTotal }),
  '18-to-win': ({ name, winningCount }) =>
    winningCount === STANDARD.winningCount
      ? null
      : say('has figures made for a win at 18 centres, and {name} is won {value}', {
          name,
          value: winningCount === null ? say('by no count') : say('at {winningCount}', { winningCount }),
        }),
};

/** Null if the system makes sense for the variant, else a sentence that says why it does not. */
export function suitability(system: ScoringSystem, variant: Variant): string | null {
  if (variant.rotation)
    return say('{variant} is decided by its own points, whatever the system.', { variant: variant.name });
  const [objection] = (system.assumes ?? []).flatMap((assumption) => OBJECTIONS[assumption](variant) ?? []);
  return objection ? `${system.name} ${objection}.` : null;
}
