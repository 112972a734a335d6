import type { ByPower, Power } from '../../diplomacy/variant.ts';
import { ENGLISH_ORDERS } from '../languages/english.ts';
import { vocabularyFor } from '../languages/vocabularies.ts';
import { POWERS } from '../position.ts';
import type { OrderRuling } from '../reader/read.ts';
import { type GameRecord, openEntry, type PhaseEntry, withoutOpenOrders } from './record.ts';
import { replay } from './replay.ts';

/** Replaces a power's orders and rulings in the open phase. The same ones give back the very same record. */
export function withOrders(
  record: GameRecord,
  power: Power,
  texts: readonly string[],
  ruled: readonly OrderRuling[],
  code: string | undefined,
): GameRecord {
  const open = openEntry(record);
  const orders = withList(open?.orders ?? {}, power, texts);
  const rulings = withList(open?.rulings ?? {}, power, ruled);
  const entry: PhaseEntry = {
    type: 'phase',
    phase: replay(record).current.code,
    orders,
    ...(isEmpty(rulings) ? {} : { rulings }),
    ...languageField(code),
  };
  if (isEmpty(orders)) return withoutOpenOrders(record);
  return isSameEntry(entry, open) ? record : [...withoutOpenOrders(record), entry];
}

/** Orders that are not yet adjudicated follow the board's language. Adjudicated phases keep their own. */
export function readIn(code: string, record: GameRecord): GameRecord {
  const open = openEntry(record);
  const wanted = languageField(code);
  if (!open || open.language === wanted.language) return record;
  const { language: _, ...entry } = open;
  return [...withoutOpenOrders(record), { ...entry, ...wanted }];
}

function languageField(code: string | undefined): Pick<PhaseEntry, 'language'> {
  const vocabulary = vocabularyFor(code);
  return vocabulary === ENGLISH_ORDERS ? {} : { language: vocabulary.language };
}

function withList<T>(lists: ByPower<readonly T[]>, power: Power, list: readonly T[]): ByPower<readonly T[]> {
  const all = POWERS.map((each) => [each, each === power ? list : (lists[each] ?? [])] as const);
  return Object.fromEntries(all.filter(([, items]) => items.length > 0));
}

function isEmpty(lists: object): boolean {
  return Object.keys(lists).length === 0;
}

export function isSameEntry(one: object, other: object | null | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
