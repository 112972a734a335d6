import {
  accept,
  type Checked,
  type Problem,
  problem,
  type Refusal,
  refuse,
} from '../../diplomacy/problem.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { type Message, say, sentences } from '../../words/message.ts';
import { formatOrder } from '../order.ts';
import type { Phase } from '../phase.ts';
import { comparePhases, formatPhase, parsePhase, phaseLabel } from '../phase.ts';
import { nameOfPower } from '../position.ts';
import { listPosition, type PositionLists, positionFromLists, unknownPowerIn } from '../position-lists.ts';
import { positionWarnings } from '../position-text.ts';
import { readOrder } from '../reader/one-order.ts';
import { parseOrderSheet } from '../reader/read.ts';
import { isSameEntry, withOrders } from './open-orders.ts';
import { type GameRecord, openEntry, type PositionEntry, withoutOpenOrders } from './record.ts';
import { replay, tryReplay } from './replay.ts';
import { readEntry, storeReadings } from './stored-readings.ts';

/** Where nothing changed, `record` is the very record given. A summary never holds an order. */
export interface Edit {
  readonly record: GameRecord;
  readonly summary: Message;
}

/** The phase that the recorder's page showed, such as "S1901M". */
interface Seen {
  readonly phase: string;
}

/** Replaces a power's orders, and sets the language of the whole phase. A ruling stays as long as its order does. */
export function writeOrders(
  record: GameRecord,
  input: Seen & { readonly power: Power; readonly text: string; readonly language?: string },
): Checked<Edit> {
  const { phase, power, text, language } = input;
  const refusal = notPlayable(record, phase) ?? unknownPowerIn({ [power]: text }, 'power');
  if (refusal) return refusal;
  const sheet = parseOrderSheet(text, 'text', language);
  if (!sheet.ok) return sheet;
  const kept = (openEntry(record)?.rulings?.[power] ?? []).filter((ruling) =>
    sheet.value.includes(ruling.text),
  );
  const { label } = replay(record).current;
  const summary =
    sheet.value.length > 0
      ? say('Entered the orders of {power} for {phase}', { power: nameOfPower(power), phase: label })
      : say('Cleared the orders of {power} for {phase}', { power: nameOfPower(power), phase: label });
  return accept({ record: withOrders(record, power, sheet.value, kept, language), summary });
}

/**
 * Rules on the order written as `text`. The meaning is any legal order in standard form, or null to leave it unfollowed;
 * without one, an earlier ruling is withdrawn.
 */
export function settleOrder(
  record: GameRecord,
  input: Seen & { readonly power: Power; readonly text: string; readonly meaning?: string | null },
): Checked<Edit> {
  const { phase, power, text, meaning } = input;
  const refusal = notPlayable(record, phase) ?? unknownPowerIn({ [power]: text }, 'power');
  if (refusal) return refusal;
  const open = openEntry(record);
  const orders = open?.orders[power] ?? [];
  if (!orders.includes(text))
    return refuse('order-gone', 'text', say('Someone has changed that order. Look at the orders again.'));
  const { position, phase: current, label } = replay(record).current;
  const chosen =
    typeof meaning === 'string' ? readOrder(meaning, { position, phase: current.kind, power }) : null;
  if (chosen && !chosen.order)
    return refuse(
      'bad-meaning',
      'meaning',
      sentences(say('That meaning cannot be followed.'), chosen.reason, say('Choose another meaning.')),
    );
  const others = (open?.rulings?.[power] ?? []).filter((ruling) => ruling.text !== text);
  const ruling = { text, meaning: chosen?.order ? formatOrder(chosen.order) : null };
  const rulings = meaning === undefined ? others : [...others, ruling];
  const summary = say('Ruled on an order of {power} for {phase}', {
    power: nameOfPower(power),
    phase: label,
  });
  return accept({ record: withOrders(record, power, orders, rulings, open?.language), summary });
}

/** Doubtful orders left unsettled are not followed. A second request for the same phase changes nothing. */
export function adjudicatePhase(record: GameRecord, { phase }: Seen): Checked<Edit> {
  const { current, reports } = replay(record);
  const last = reports.at(-1);
  if (last && formatPhase(last.phase) === phase)
    return accept({ record, summary: say('{phase} was already adjudicated', { phase: last.label }) });
  const refusal = notPlayable(record, phase);
  if (refusal) return refusal;
  const open = openEntry(record) ?? { type: 'phase', phase, orders: {} };
  const entry = { ...open, read: storeReadings(readEntry(open, current)) };
  return accept({
    record: [...withoutOpenOrders(record), entry],
    summary: say('Adjudicated {phase}', { phase: current.label }),
  });
}

/**
 * Reopens the last adjudicated phase, or removes a position set by hand. As removing one may leave the
 * phase the same, `entries` (the record's length as seen) keeps a double tap from going back twice.
 */
export function goBack(
  record: GameRecord,
  { phase, entries = record.length }: Seen & { readonly entries?: number },
): Checked<Edit> {
  const refusal = stale(record, entries === record.length ? phase : '');
  if (refusal) return refusal;
  const closed = withoutOpenOrders(record);
  const last = closed.at(-1);
  if (!last)
    return refuse(
      'at-start',
      'phase',
      say('Nothing has been adjudicated yet, so there is nothing to go back to.'),
    );
  const earlier = closed.slice(0, -1);
  if (last.type === 'position')
    return carryOver(
      record,
      earlier,
      say('Removed the position set for {phase}', { phase: replay(record).current.label }),
    );
  const { read: _, ...reopened } = last;
  const summary = say('Reopened {phase}', { phase: replay(earlier).current.label });
  return accept({ record: [...earlier, reopened], summary }, droppedOrders(record));
}

/** `phase` is the one to be played from the position; `seen` is the one that the recorder's page showed. */
export function setPosition(
  record: GameRecord,
  input: PositionLists & { readonly phase: string; readonly seen?: string },
): Checked<Edit> {
  const found = positionFromLists(input);
  if (!found.ok) return found;
  if (Object.keys(found.value.centres).length === 0) {
    return refuse(
      'no-centres',
      'centres',
      say('No power owns a centre. List the centres that each owned after the last fall.'),
    );
  }
  const phase = parsePhase(input.phase);
  const entry: PositionEntry = {
    type: 'position',
    phase: phase ? formatPhase(phase) : input.phase,
    ...listPosition(found.value),
  };
  const summary = say('Set the position for {phase}', { phase: phase ? phaseLabel(phase) : input.phase });
  const { current } = replay(record);
  const closed = withoutOpenOrders(record);
  const last = closed.at(-1);
  const asItStands = { type: 'position', phase: current.code, ...listPosition(current.position) };
  if (isSameEntry(entry, last) || isSameEntry(entry, asItStands)) return accept({ record, summary });
  const refusal = stale(record, input.seen ?? current.code);
  if (refusal) return refusal;
  const isSecondTry =
    last?.type === 'position' && closed === record && phase && comparePhases(phase, current.phase) <= 0;
  const next = [...(isSecondTry ? closed.slice(0, -1) : closed), entry];
  const checked = tryReplay(next);
  if (!checked.ok) return checked;
  const warnings = [
    ...(phase && closed.length > 0 ? leapWarnings(current.phase, phase) : []),
    ...positionWarnings(found.value, phase?.season === 'winter'),
  ];
  return carryOver(record, next, summary, warnings);
}

function leapWarnings(from: Phase, to: Phase): Problem[] {
  if (to.year <= from.year + 1) return [];
  const message = say(
    'That takes the game from {from} to {to}. If the year is a mistake, set the position again with the right one.',
    { from: from.year, to: to.year },
  );
  return [problem('years-skipped', 'phase', message)];
}

/** Orders already written are kept after a change of position, if the phase is the same. */
function carryOver(
  record: GameRecord,
  next: GameRecord,
  summary: Message,
  warnings: readonly Problem[] = [],
): Checked<Edit> {
  const open = openEntry(record);
  if (open?.phase === replay(next).current.code)
    return accept({ record: [...next, open], summary }, warnings);
  return accept({ record: next, summary }, [...warnings, ...droppedOrders(record)]);
}

function droppedOrders(record: GameRecord): Problem[] {
  if (Object.keys(openEntry(record)?.orders ?? {}).length === 0) return [];
  const message = say(
    'The orders entered for {phase} were dropped. Enter them again when the game reaches that phase.',
    {
      phase: replay(record).current.label,
    },
  );
  return [problem('orders-dropped', '', message)];
}

function stale(record: GameRecord, phase: string): Refusal | null {
  const { code, label } = replay(record).current;
  if (phase === code) return null;
  return refuse(
    'stale-phase',
    'phase',
    say('The game has changed, and is now at {phase}. Check it before you go on.', { phase: label }),
  );
}

function notPlayable(record: GameRecord, phase: string): Refusal | null {
  const { winner } = replay(record);
  if (!winner) return stale(record, phase);
  return refuse(
    'game-won',
    'phase',
    say('{power} has won, so the game is over. If that is wrong, go back or correct the position.', {
      power: nameOfPower(winner),
    }),
  );
}
