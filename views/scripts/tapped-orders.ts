// What a series of taps on the map means. It knows nothing of the page.

import type { OrderChoices, UnitChoices } from '../../adjudicator/order-choices.ts';
import type { PhaseKind } from '../../adjudicator/phase.ts';
import { say } from '../../words/message.ts';

interface Choices extends OrderChoices {
  readonly kind: PhaseKind;
}

export type Help = 'S' | 'C';

export interface Offer {
  readonly label: string;
  /** A finished order for this power's unit in this province. */
  readonly order?: { readonly power: string; readonly province: string; readonly text: string };
  /** Or the kind of order that the next taps will give. */
  readonly help?: Help;
}

interface Step {
  readonly prompt: string;
  readonly offers: readonly Offer[];
  /** The taps say it all, so the only offer need not be asked about. */
  readonly isSettled?: boolean;
}

type Piece = Pick<UnitChoices, 'power' | 'type' | 'location'>;

const provinceOf = (location: string): string => location.slice(0, 3);
const written = (location: string): string => location.charAt(0).toUpperCase() + location.slice(1);
const nameOf = ({ type, location }: Piece): string => `${type} ${written(location)}`;

function ordering(unit: Piece, words: string, label = words): Offer {
  return {
    label,
    order: { power: unit.power, province: provinceOf(unit.location), text: `${nameOf(unit)} ${words}` },
  };
}

function settled(offers: readonly Offer[]): Step {
  return { prompt: say('Which coast?'), offers, isSettled: offers.length === 1 };
}

/** Null if the taps lead nowhere. */
export function stepAfter(choices: Choices, taps: readonly string[], help: Help | null): Step | null {
  const [first, second, third] = taps;
  const unitIn = (province: string | undefined): UnitChoices | undefined =>
    choices.units.find(({ location }) => provinceOf(location) === province);
  const unit = unitIn(first);
  if (!unit) {
    const builds = choices.builds.filter(({ location }) => provinceOf(location) === first);
    return builds.length > 0 && !second
      ? { prompt: say('Build which?'), offers: builds.map((build) => ordering(build, 'B', nameOf(build))) }
      : null;
  }
  if (help) return helping(unit, help, second ? (unitIn(second) ?? null) : undefined, third);
  if (!second) return opening(unit, choices.kind);
  if (second === first) return choices.kind === 'movement' ? settled([ordering(unit, 'H')]) : null;
  const coasts = unit.moves.filter((move) => provinceOf(move) === second);
  // An illegal move is entered all the same: it is what the player wrote.
  return settled(
    (coasts.length > 0 ? coasts : [second]).map((to) => ordering(unit, `- ${written(to)}`, written(to))),
  );
}

function opening(unit: UnitChoices, kind: PhaseKind): Step {
  if (kind === 'adjustments')
    return { prompt: nameOf(unit), offers: [ordering(unit, 'D', say('Remove it'))] };
  if (kind === 'retreats')
    return {
      prompt: say('{name}: tap where it retreats.', { name: nameOf(unit) }),
      offers: [ordering(unit, 'D', say('Disband'))],
    };
  const convoy: Offer[] = unit.type === 'F' ? [{ label: say('Convoy'), help: 'C' }] : [];
  return {
    prompt: say('{name}: tap where it moves.', { name: nameOf(unit) }),
    offers: [ordering(unit, 'H', say('Hold')), { label: say('Support'), help: 'S' }, ...convoy],
  };
}

function helping(
  unit: UnitChoices,
  help: Help,
  helped: UnitChoices | null | undefined,
  to: string | undefined,
): Step | null {
  if (helped === null) return null;
  if (!helped)
    return {
      prompt: say('{name}: tap the unit that it {value}.', {
        name: nameOf(unit),
        value: help === 'S' ? 'supports' : 'convoys',
      }),
      offers: [],
    };
  const words = `${help} ${nameOf(helped)}`;
  if (!to)
    return {
      prompt: say('{name} {words}: tap where that goes.', { name: nameOf(unit), words }),
      offers: help === 'S' ? [ordering(unit, words, say('It holds'))] : [],
    };
  return settled([ordering(unit, to === provinceOf(helped.location) ? words : `${words} - ${written(to)}`)]);
}
