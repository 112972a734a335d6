import type { ByPower, Power } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import type { Turn } from '../adjudicate.ts';
import { formatOrder } from '../order.ts';
import { POWERS } from '../position.ts';
import type { Lists } from '../position-lists.ts';
import { withinAllowance, withoutDoubleOrders } from '../reader/conflicts.ts';
import { readOrders } from '../reader/read.ts';
import type { Scene } from '../reader/scene.ts';
import { parseOrder } from '../reader/standard-form.ts';
import { followed } from '../reader/verdicts.ts';
import type { Reading } from '../reading.ts';
import type { PhaseEntry } from './record.ts';

type Readings = ByPower<readonly Reading[]>;

const NOT_FOLLOWED = ['ambiguous', 'illegal', 'unreadable'] as const;

/** How today's reader takes an entry's orders, with the recorder's rulings. */
export function readEntry(entry: PhaseEntry | null, { phase, position }: Turn): Readings {
  const readings: Record<Power, readonly Reading[]> = {};
  for (const power of POWERS) {
    const texts = entry?.orders[power];
    if (texts)
      readings[power] = readOrders(
        texts,
        { position, phase: phase.kind, power, language: entry.language },
        entry.rulings?.[power],
      );
  }
  return readings;
}

export function storeReadings(readings: Readings): Lists {
  return Object.fromEntries(Object.entries(readings).map(([power, list]) => [power, list.map(storedForm)]));
}

function storedForm({ order, verdict }: Reading): string {
  return order ? formatOrder(order) : verdict;
}

/** The readings that were stored, with today's reasons where it agrees. Null if they could not have been played. */
export function restoreReadings(entry: PhaseEntry, turn: Turn): Readings | null {
  const fresh = readEntry(entry, turn);
  const readings: Record<Power, readonly Reading[]> = {};
  for (const power of POWERS) {
    const scene = { position: turn.position, phase: turn.phase.kind, power };
    const list = restoreList(fresh[power] ?? [], entry.read?.[power] ?? [], scene);
    if (!list) return null;
    if (list.length > 0) readings[power] = list;
  }
  return readings;
}

function restoreList(
  fresh: readonly Reading[],
  stored: readonly string[],
  scene: Scene,
): readonly Reading[] | null {
  if (fresh.length !== stored.length) return null;
  const restored = fresh.flatMap((reading, index) => restore(reading, stored[index] ?? '', scene) ?? []);
  if (restored.length < fresh.length) return null;
  const settled =
    scene.phase === 'adjustments'
      ? withinAllowance(restored, scene)
      : withoutDoubleOrders(restored, new Set());
  return settled.every((reading, index) => reading === restored[index]) ? restored : null;
}

function restore(reading: Reading, stored: string, scene: Scene): Reading | null {
  if (storedForm(reading) === stored) return reading;
  const reason = say('It was read in this way when the phase was adjudicated.');
  const verdict = NOT_FOLLOWED.find((word) => word === stored);
  if (verdict) return { ...reading, verdict, order: null, reason };
  const order = parseOrder(stored, scene);
  return order && followed(reading.text, order, reason);
}
