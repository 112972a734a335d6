import { shortName } from '../diplomacy/map/provinces.ts';
import { type Unit, unitLabel } from '../diplomacy/map/unit.ts';
import type { Power } from '../diplomacy/variant.ts';
import { allOf, say } from '../words/message.ts';
import { orderLabel, type UnitOrder } from './order.ts';
import type { OrderOutcome } from './outcome.ts';
import type { Reading } from './reading.ts';
import type { PhaseReport } from './report.ts';

/** "support cut by A Bur", "bounced with F Nth (1 against 1); dislodged from Ruh" */
export function describeOutcome(outcome: OrderOutcome): string {
  const { cause, dislodgedBy, ordered } = outcome;
  const parts = [
    ordered ? '' : say('no order'),
    cause.kind === 'dislodged' ? '' : describeCause(outcome),
    dislodgedBy ? say('dislodged from {short}', { short: shortName(dislodgedBy.province) }) : '',
  ];
  return parts.filter((part) => part !== '').join('; ');
}

function describeCause({ cause }: OrderOutcome): string {
  switch (cause.kind) {
    case 'moved':
      return cause.dislodging
        ? say('moved, dislodging {unit}', { unit: unitLabel(cause.dislodging) })
        : 'moved';
    case 'bounced': {
      const how = cause.against > cause.strength ? say('kept out by') : say('bounced with');
      return say('{how} {unit} ({strength} against {against})', {
        how,
        unit: unitLabel(cause.rival),
        strength: cause.strength,
        against: cause.against,
      });
    }
    case 'repelled':
      return say('held off by {unit} ({strength} against {against})', {
        unit: unitLabel(cause.defender),
        strength: cause.strength,
        against: cause.against,
      });
    case 'own-unit':
      return say('blocked by its own power’s {unit}', { unit: unitLabel(cause.defender) });
    case 'own-support':
      return say('failed, as no power may help to dislodge its own {unit}', {
        unit: unitLabel(cause.defender),
      });
    case 'no-convoy':
      return say('failed, as no complete convoy was ordered');
    case 'convoy-broken':
      return say('convoy broken by the dislodgement of {listed}', { listed: listed(cause.fleets) });
    case 'paradox':
      return say('convoy failed in a paradox (the Szykman rule)');
    case 'supported':
      return say('support given');
    case 'cut':
      return say('support cut by {unit}', { unit: unitLabel(cause.by) });
    case 'unmatched':
      return say('void, as {actual}', { actual: describeActual(cause.actual) });
    case 'went-by-land':
      return say('not used, as the army went by land');
    case 'army-stopped':
      return say('in vain, as the army did not land');
    case 'retreats-clashed':
      return say('disbanded, as {listed} retreated there too', { listed: listed(cause.rivals) });
    case 'farthest':
      if (cause.distance === null) return say('removed, as its power owns no centre');
      return say(
        'removed as the farthest unit ({steps, plural, one {# step} other {# steps}} from a centre of its own)',
        { steps: cause.distance },
      );
    case 'held':
    case 'convoyed':
    case 'dislodged':
    case 'retreated':
    case 'disbanded':
    case 'built':
      return cause.kind;
  }
}

function describeActual(order: UnitOrder): string {
  const action =
    order.kind === 'move'
      ? say('was ordered to {short}', { short: shortName(order.to) })
      : say('did not move');
  return `${unitLabel(order.unit)} ${action}`;
}

function listed(units: readonly Unit[]): string {
  return allOf(units.map(unitLabel));
}

/** One line of a power's results. */
export interface OrderResult {
  /** The order followed, or the text of one that was not. */
  readonly label: string;
  readonly words: string;
  readonly succeeded: boolean;
  /** Null for a unit that was given no order. */
  readonly reading: Reading | null;
  /** Null for a waived build, and for an order that was not followed. */
  readonly outcome: OrderOutcome | null;
}

/** A power's orders as written, each with what came of it, and then its units that had none. */
export function resultsFor(report: PhaseReport, power: Power): OrderResult[] {
  const outcomes = report.outcomes.filter(({ order }) => order.unit.power === power);
  const written = (report.readings[power] ?? []).map((reading): OrderResult => {
    const { order, text, verdict, reason } = reading;
    const outcome = outcomes.find(
      (other) => order?.kind !== 'waive' && other.order.unit.province === order?.unit.province,
    );
    if (outcome) return resultOf(outcome, reading);
    if (order)
      return {
        label: orderLabel(order),
        words: say('build not used'),
        succeeded: true,
        reading,
        outcome: null,
      };
    return { label: text.trim(), words: `${verdict}. ${reason}`, succeeded: false, reading, outcome: null };
  });
  return [
    ...written,
    ...outcomes.filter(({ ordered }) => !ordered).map((outcome) => resultOf(outcome, null)),
  ];
}

function resultOf(outcome: OrderOutcome, reading: Reading | null): OrderResult {
  const { order, succeeded } = outcome;
  return { label: orderLabel(order), words: describeOutcome(outcome), succeeded, reading, outcome };
}
