import type { Power } from '../diplomacy/variant.ts';
import { allOf, bySemicolons, joined, type Message, say, sayAs } from '../words/message.ts';
import type { Notation } from './notation.ts';
import type { Cause, OrderOutcome } from './outcome.ts';
import type { Reading } from './reading.ts';
import { VERDICT_NAMES } from './reading.ts';
import type { PhaseReport } from './report.ts';

/** "support cut by A Bur", "bounced with F Nth (1 against 1); dislodged from Ruh" */
export function describeOutcome(outcome: OrderOutcome, notation: Notation): Message {
  const { cause, dislodgedBy, ordered } = outcome;
  const parts = [
    ...(ordered ? [] : [say('no order')]),
    ...(cause.kind === 'dislodged' ? [] : [describeCause(cause, notation)]),
    ...(dislodgedBy
      ? [say('dislodged from {province}', { province: notation.place(dislodgedBy.province) })]
      : []),
  ];
  return bySemicolons(parts);
}

function describeCause(cause: Cause, notation: Notation): Message {
  const { unit } = notation;
  switch (cause.kind) {
    case 'held':
      return sayAs('an order’s result', 'held');
    case 'moved':
      return cause.dislodging
        ? say('moved, dislodging {unit}', { unit: unit(cause.dislodging) })
        : sayAs('an order’s result', 'moved');
    case 'bounced': {
      const { rival, strength, against } = cause;
      return against > strength
        ? say('kept out by {unit} ({strength} against {against})', { unit: unit(rival), strength, against })
        : say('bounced with {unit} ({strength} against {against})', { unit: unit(rival), strength, against });
    }
    case 'repelled': {
      const { defender, strength, against } = cause;
      return say('stopped by {unit} ({strength} against {against})', {
        unit: unit(defender),
        strength,
        against,
      });
    }
    case 'own-unit':
      return say('blocked by its own power’s {unit}', { unit: unit(cause.defender) });
    case 'own-support':
      return say('failed, because no power may help to dislodge its own {unit}', {
        unit: unit(cause.defender),
      });
    case 'no-convoy':
      return say('failed, because no complete convoy was ordered');
    case 'convoy-broken':
      return say('convoy broken, because {fleets} {fleets_count, plural, one {was} other {were}} dislodged', {
        fleets: allOf(cause.fleets.map(unit)),
      });
    case 'paradox':
      return say('convoy failed in a paradox (the Szykman rule)');
    case 'supported':
      return say('support given');
    case 'cut':
      return say('support cut by {unit}', { unit: unit(cause.by) });
    case 'convoyed':
      return sayAs('an order’s result', 'convoyed');
    case 'unmatched': {
      const { actual } = cause;
      return actual.kind === 'move'
        ? say('no effect, because {unit} was ordered to {place}', {
            unit: unit(actual.unit),
            place: notation.place(actual.to),
          })
        : say('no effect, because {unit} did not move', { unit: unit(actual.unit) });
    }
    case 'went-by-land':
      return say('not used, because the army went by land');
    case 'army-stopped':
      return say('no effect, because the army did not land');
    case 'dislodged':
      return sayAs('an order’s result', 'dislodged');
    case 'retreated':
      return sayAs('an order’s result', 'retreated');
    case 'retreats-clashed':
      return say('disbanded, because {units} retreated there too', { units: allOf(cause.rivals.map(unit)) });
    case 'disbanded':
      return sayAs('an order’s result', 'disbanded');
    case 'built':
      return sayAs('an order’s result', 'built');
    case 'farthest':
      if (cause.distance === null) return say('removed, because its power owns no centre');
      return say(
        'removed as the farthest unit ({steps, plural, one {# step} other {# steps}} from its power’s nearest centre)',
        { steps: cause.distance },
      );
  }
}

/** One line of a power's results. */
export interface OrderResult {
  /** The order followed, or the text of one that was not. */
  readonly label: string;
  readonly words: Message;
  readonly succeeded: boolean;
  /** Null for a unit that was given no order. */
  readonly reading: Reading | null;
  /** Null for a waived build, and for an order that was not followed. */
  readonly outcome: OrderOutcome | null;
}

/** A power's orders as written, each with what came of it, and then its units that had none. */
export function resultsFor(report: PhaseReport, power: Power, notation: Notation): OrderResult[] {
  const outcomes = report.outcomes.filter(({ order }) => order.unit.power === power);
  const written = (report.readings[power] ?? []).map((reading): OrderResult => {
    const { order, text, verdict, reason } = reading;
    const outcome = outcomes.find(
      (other) => order?.kind !== 'waive' && other.order.unit.province === order?.unit.province,
    );
    if (outcome) return resultOf(outcome, reading, notation);
    if (order)
      return {
        label: notation.order(order),
        words: say('build not used'),
        succeeded: true,
        reading,
        outcome: null,
      };
    return {
      label: text.trim(),
      words: joined('. ', [VERDICT_NAMES[verdict], reason]),
      succeeded: false,
      reading,
      outcome: null,
    };
  });
  return [
    ...written,
    ...outcomes.filter(({ ordered }) => !ordered).map((outcome) => resultOf(outcome, null, notation)),
  ];
}

function resultOf(outcome: OrderOutcome, reading: Reading | null, notation: Notation): OrderResult {
  const { order, succeeded } = outcome;
  return {
    label: notation.order(order),
    words: describeOutcome(outcome, notation),
    succeeded,
    reading,
    outcome,
  };
}
