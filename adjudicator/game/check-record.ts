import { isObject, isText } from '../../diplomacy/json-shape.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { POWERS } from '../position.ts';
import { MOST_ORDERS } from '../reader/read.ts';
import type { GameEntry, GameRecord } from './record.ts';
import { tryReplay } from './replay.ts';

const MOST_ENTRIES = 2000;

/** Accepts a record from a file only if it has the right shape and can be replayed. */
export function checkRecord(record: unknown): Checked<GameRecord> {
  if (!Array.isArray(record) || record.length > MOST_ENTRIES) {
    return refuse(
      'bad-record',
      '',
      say('A recorded game must be a list of at most {most} entries. Export it again.', {
        most: MOST_ENTRIES,
      }),
    );
  }
  if (!record.every(isEntry)) {
    const index = record.findIndex((entry) => !isEntry(entry));
    return refuse(
      'bad-entry',
      String(index),
      say('Entry {number} of the recorded game is neither a position nor a phase. Export it again.', {
        number: index + 1,
      }),
    );
  }
  const replayed = tryReplay(record);
  return replayed.ok ? accept(record) : replayed;
}

function isEntry(entry: unknown): entry is GameEntry {
  if (!isObject(entry) || !isText(entry.phase)) return false;
  if (entry.type === 'position') return isByPower(entry.units, isText) && isByPower(entry.centres, isText);
  if (entry.type !== 'phase' || !isByPower(entry.orders, isText)) return false;
  if (entry.language !== undefined && !isText(entry.language)) return false;
  const isRead = entry.read === undefined || isByPower(entry.read, isText);
  return isRead && (entry.rulings === undefined || isByPower(entry.rulings, isRuling));
}

function isRuling(value: unknown): boolean {
  return isObject(value) && isText(value.text) && (value.meaning === null || isText(value.meaning));
}

function isByPower(value: unknown, isItem: (item: unknown) => boolean): boolean {
  const isList = (list: unknown): boolean =>
    Array.isArray(list) && list.length <= MOST_ORDERS && list.every(isItem);
  return (
    isObject(value) && Object.entries(value).every(([power, list]) => POWERS.includes(power) && isList(list))
  );
}
