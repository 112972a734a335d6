// What a series of taps on the map means. It knows nothing of the page.
import { type Notation, notationFor } from '../../adjudicator/notation.ts';
import type { UnitOrder } from '../../adjudicator/order.ts';
import type { OrderChoices, UnitChoices } from '../../adjudicator/order-choices.ts';
import type { PhaseKind } from '../../adjudicator/phase.ts';
import { provinceOf } from '../../diplomacy/map/provinces.ts';
import { type Unit, unitAt } from '../../diplomacy/map/unit.ts';
import { say, sayAs, type Words } from '../../words/message.ts';

export interface Choices extends OrderChoices {
  readonly kind: PhaseKind;
  readonly language: string;
}

export type Help = 'support' | 'convoy';

export interface Offer {
  readonly label: Words;
  /** A finished order, legal or not. */
  readonly order?: UnitOrder;
  /** Or the kind of order that the next taps will give. */
  readonly help?: Help;
}

interface Step {
  readonly prompt: Words;
  readonly offers: readonly Offer[];
  /** The taps say it all, so the only offer need not be asked about. */
  readonly isSettled?: boolean;
}

function unitOf({ power, type, location }: Pick<UnitChoices, 'power' | 'type' | 'location'>): Unit {
  return unitAt(power, type, location);
}

function settled(order: UnitOrder): Step {
  return { prompt: '', offers: [{ label: '', order }], isSettled: true };
}

/** Null if the taps lead nowhere. */
export function stepAfter(choices: Choices, taps: readonly string[], help: Help | null): Step | null {
  const [first, second, third] = taps;
  const notation = notationFor(choices.language);
  const unitIn = (province: string | undefined): UnitChoices | undefined =>
    choices.units.find(({ location }) => provinceOf(location) === province);
  const tapped = unitIn(first);
  if (!tapped) {
    const offers = choices.builds
      .map(unitOf)
      .filter(({ province }) => province === first)
      .map((unit): Offer => ({ label: notation.unit(unit), order: { kind: 'build', unit } }));
    return offers.length > 0 && !second ? { prompt: say('Build which unit?'), offers } : null;
  }
  const unit = unitOf(tapped);
  if (!second) return help ? askForHelped(unit, help, notation) : opening(unit, choices.kind, notation);
  if (help) {
    const helped = unitIn(second);
    return helped ? helping(unit, help, unitOf(helped), third, notation) : null;
  }
  if (second === first) return choices.kind === 'movement' ? settled({ kind: 'hold', unit }) : null;

  const goingTo = (to: string): UnitOrder =>
    choices.kind === 'retreats'
      ? { kind: 'retreat', unit, to }
      : { kind: 'move', unit, to, viaConvoy: false };
  const coasts = tapped.moves.filter((move) => provinceOf(move) === second);
  // An illegal move is entered all the same: it is what the player wrote.
  if (coasts.length < 2) return settled(goingTo(coasts[0] ?? second));
  return {
    prompt: say('Which coast?'),
    offers: coasts.map((to) => ({ label: notation.place(to), order: goingTo(to) })),
  };
}

function opening(unit: Unit, kind: PhaseKind, notation: Notation): Step {
  const name = notation.unit(unit);
  const disband: UnitOrder = { kind: 'disband', unit };
  if (kind === 'adjustments')
    return { prompt: name, offers: [{ label: sayAs('a unit', 'Remove it'), order: disband }] };
  if (kind === 'retreats')
    return {
      prompt: say('{unit}: tap where it retreats.', { unit: name }),
      offers: [{ label: sayAs('a button', 'Disband'), order: disband }],
    };
  const convoy: Offer[] = unit.type === 'F' ? [{ label: sayAs('a button', 'Convoy'), help: 'convoy' }] : [];
  return {
    prompt: say('{unit}: tap where it moves.', { unit: name }),
    offers: [
      { label: sayAs('a button', 'Hold'), order: { kind: 'hold', unit } },
      { label: sayAs('a button', 'Support'), help: 'support' },
      ...convoy,
    ],
  };
}

function askForHelped(helper: Unit, help: Help, notation: Notation): Step {
  const unit = notation.unit(helper);
  const prompt =
    help === 'support'
      ? say('{unit}: tap the unit that it supports.', { unit })
      : say('{unit}: tap the unit that it convoys.', { unit });
  return { prompt, offers: [] };
}

function helping(unit: Unit, help: Help, target: Unit, to: string | undefined, notation: Notation): Step {
  const holding: UnitOrder = { kind: 'support', unit, target, to: null };
  if (help === 'support' && to === target.province) return settled(holding);
  if (to) return settled({ kind: help, unit, target, to });
  return {
    prompt: say('{unit}: tap where {helped} goes.', {
      unit: notation.unit(unit),
      helped: notation.unit(target),
    }),
    offers: help === 'support' ? [{ label: sayAs('a unit', 'It holds'), order: holding }] : [],
  };
}
