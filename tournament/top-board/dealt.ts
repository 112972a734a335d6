import { type Random, shuffled } from '../../diplomacy/random.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import type { SelectionMethod } from './method.ts';
import { nextPick } from './picking.ts';

export const PREFERENCES: SelectionMethod = {
  id: 'preferences',
  name: say('Preference lists'),
  description: say(
    'When the seeds are confirmed, each finalist in seed order gets the first free power on their list. Those left without one draw lots for the rest. Between equals on the board, the higher seed ranks higher.',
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
  name: say('Random draw'),
  description: say(
    'Powers are drawn by lot when the seeds are confirmed. Between equals on the board, the higher seed ranks higher.',
  ),
  deal: (_preferences, powers, random) => shuffled(powers, random),
};

/** Lots are drawn last, so that chance never takes a power that a lower seed asked for. */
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
