import type { Edit } from '../../adjudicator/game/edits.ts';
import { writeOrders } from '../../adjudicator/game/edits.ts';
import { readIn } from '../../adjudicator/game/open-orders.ts';
import type { GameRecord } from '../../adjudicator/game/record.ts';
import { openEntry } from '../../adjudicator/game/record.ts';
import { replay } from '../../adjudicator/game/replay.ts';
import { VOCABULARIES } from '../../adjudicator/languages/vocabularies.ts';
import { nameOfPower, POWERS } from '../../adjudicator/position.ts';
import { splitOrders } from '../../adjudicator/reader/split.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { accept } from '../../diplomacy/problem.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { type ByPower, byPower } from '../../diplomacy/variant.ts';
import { allOf, say } from '../../words/message.ts';
import { type Field, field } from '../http/fields.ts';
import type { Form } from '../http/form.ts';

/** The language in which the page showed or asked for orders. */
export const ORDERS_LANGUAGE: Field<string | undefined> = field.ifSent(
  field.choice(VOCABULARIES.map(({ language }) => language)),
);

/** The fields named `PREFIX.POWER`, as typed. */
export function readTextByPower(form: Form, prefix: string): ByPower<string> {
  return byPower(STANDARD, (power) => form.raw(`${prefix}.${power}`));
}

/** One power's box on the recorder's page. */
export interface OrdersBox {
  readonly power: Power;
  readonly text: string;
  /** What was saved when the page was made. */
  readonly was: string;
  /** Only boxes that were changed on this page are saved, so two people can type at once. */
  readonly isChanged: boolean;
}

export interface TypedOrders {
  readonly phase: string;
  readonly boxes: readonly OrdersBox[];
  /** The board's language now, in which they are read. */
  readonly language: string;
}

export function readTypedOrders(form: Form, language: string): TypedOrders {
  const boxes = POWERS.filter((power) => form.has(`orders.${power}`)).map((power) => {
    const [text, was] = [form.raw(`orders.${power}`), lines(form.raw(`was.${power}`))];
    return { power, text, was, isChanged: lines(text) !== was };
  });
  return { phase: form.raw('phase'), boxes, language };
}

function lines(text: string): string {
  return text.replaceAll('\r', '').trim();
}

export function savedOrders(record: GameRecord, power: Power): string {
  return (openEntry(record)?.orders[power] ?? []).join('\n');
}

/** The powers for which another page has saved other orders since this one was made. */
export function contestedPowers(stored: GameRecord, { phase, boxes, language }: TypedOrders): Power[] {
  if (phase !== replay(stored).current.code) return [];
  const isContested = ({ power, text, was, isChanged }: OrdersBox): boolean => {
    const saved = savedOrders(stored, power);
    return isChanged && saved !== was && saved !== splitOrders(text, language).join('\n');
  };
  return boxes.filter(isContested).map(({ power }) => power);
}

export function withTypedOrders(stored: GameRecord, { phase, boxes, language }: TypedOrders): Checked<Edit> {
  const changed = boxes.filter(({ isChanged }) => isChanged);
  let record = readIn(language, stored);
  for (const { power, text } of changed) {
    const written = writeOrders(record, { phase, power, text, language });
    if (!written.ok) return written;
    record = written.value.record;
  }
  const powers = allOf(changed.map(({ power }) => nameOfPower(power)));
  return accept({
    record,
    summary: changed.length > 0 ? say('Saved the orders of {powers}', { powers }) : say('Saved the orders'),
  });
}
