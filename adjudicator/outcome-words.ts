import { shortName } from '../diplomacy/map/provinces.ts';
import { type Unit, unitLabel } from '../diplomacy/map/unit.ts';
import { formatCount, formatList } from '../diplomacy/names.ts';
import type { Power } from '../diplomacy/variant.ts';
import { orderLabel, type UnitOrder } from './order.ts';
import type { OrderOutcome } from './outcome.ts';
import type { Reading } from './reading.ts';
import type { PhaseReport } from './report.ts';

/** "support cut by A Bur", "bounced with F Nth (1 against 1); dislodged from Ruh" */
export function describeOutcome(outcome: OrderOutcome): string {
  const { cause, dislodgedBy, ordered } = outcome;
  const parts = [
    ordered ? '' : 'no order',
    cause.kind === 'dislodged' ? '' : describeCause(outcome),
    dislodgedBy ? `dislodged from ${shortName(dislodgedBy.province)}` : '',
  ];
  return parts.filter((part) => part !== '').join('; ');
}

function describeCause({ cause }: OrderOutcome): string {
  switch (cause.kind) {
    case 'moved':
      return cause.dislodging ? `moved, dislodging ${unitLabel(cause.dislodging)}` : 'moved';
    case 'bounced': {
      const how = cause.against > cause.strength ? 'kept out by' : 'bounced with';
      return `${how} ${unitLabel(cause.rival)} (${cause.strength} against ${cause.against})`;
    }
    case 'repelled':
      return `held off by ${unitLabel(cause.defender)} (${cause.strength} against ${cause.against})`;
    case 'own-unit':
      return `blocked by its own power’s ${unitLabel(cause.defender)}`;
    case 'own-support':
      return `failed, as no power may help to dislodge its own ${unitLabel(cause.defender)}`;
    case 'no-convoy':
      return 'failed, as no complete convoy was ordered';
    case 'convoy-broken':
      return `convoy broken by the dislodgement of ${listed(cause.fleets)}`;
    case 'paradox':
      return 'convoy failed in a paradox (the Szykman rule)';
    case 'supported':
      return 'support given';
    case 'cut':
      return `support cut by ${unitLabel(cause.by)}`;
    case 'unmatched':
      return `void, as ${describeActual(cause.actual)}`;
    case 'went-by-land':
      return 'not used, as the army went by land';
    case 'army-stopped':
      return 'in vain, as the army did not land';
    case 'retreats-clashed':
      return `disbanded, as ${listed(cause.rivals)} retreated there too`;
    case 'farthest':
      if (cause.distance === null) return 'removed, as its power owns no centre';
      return `removed as the farthest unit (${formatCount(cause.distance, 'step')} from a centre of its own)`;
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
  const action = order.kind === 'move' ? `was ordered to ${shortName(order.to)}` : 'did not move';
  return `${unitLabel(order.unit)} ${action}`;
}

function listed(units: readonly Unit[]): string {
  return formatList(units.map(unitLabel));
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
      return { label: orderLabel(order), words: 'build not used', succeeded: true, reading, outcome: null };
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
