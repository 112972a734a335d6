import { type Random, shuffled } from '../../diplomacy/random.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import type { SelectionMethod } from './method.ts';
import { nextPick } from './picking.ts';

export const PREFERENCES: SelectionMethod = {
  id: 'preferences',
  name: say('Preference lists'),
  description: say(
    'When the seeds are confirmed, each finalist in seed order gets the first free power on their list. Those left without one get the other powers at random.',
  ),
  openingLine: (seeds) => [...seeds],
  deal: dealByPreference,
  // An imported board may still lack its powers.
  nextTurn: nextPick,
  lastStep: () => null,
};

export const RANDOM: SelectionMethod = {
  ...PREFERENCES,
  id: 'random',
  name: say('At random'),
  description: say('Powers are given at random when the seeds are confirmed.'),
  deal: (_preferences, powers, random) => shuffled(powers, random),
};

/** Chance comes last, so that chance never takes a power that a lower seed asked for. */
function dealByPreference(
  preferences: readonly (readonly Power[])[],
  powers: readonly Power[],
  random: Random,
): Power[] {
  const free = new Set(powers);
  const served = preferences.map((list) => list.find((power) => free.delete(power)));
  const rest = shuffled([...free], random);
  return served.flatMap((power) => power ?? rest.shift() ?? []);
}
