// One power's box on the recorder's page, and how each order in it was read.
import type { Duty } from '../../adjudicator/game/duties.ts';
import { type GameRecord, openEntry } from '../../adjudicator/game/record.ts';
import { replay } from '../../adjudicator/game/replay.ts';
import type { Notation } from '../../adjudicator/notation.ts';
import { formatOrder } from '../../adjudicator/order.ts';
import { nameOfPower } from '../../adjudicator/position.ts';
import type { Reading, Verdict } from '../../adjudicator/reading.ts';
import { VERDICT_NAMES } from '../../adjudicator/reading.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { listOf, type Message, say, type Words } from '../../words/message.ts';
import { contestedPowers, savedOrders, type TypedOrders } from '../forms/orders.ts';

interface ShownReading {
  readonly verdict: Verdict;
  readonly verdictName: Message;
  readonly shown: string;
  readonly reason: Message | null;
  /** The rulings that the recorder may give on it. */
  readonly options: readonly { readonly label: Words; readonly value: string }[];
}

export interface ShownDuty {
  readonly power: Power;
  readonly field: string;
  readonly label: Message;
  readonly text: string;
  readonly was: string;
  /** What another phone has saved meanwhile. */
  readonly elsewhere: Words | null;
  readonly rows: number;
  readonly unordered: Message | null;
  readonly readings: readonly ShownReading[];
}

interface Sheet {
  readonly stored: GameRecord;
  readonly typed: TypedOrders;
  readonly isPreview: boolean;
  readonly notation: Notation;
}

export function shownDuty(duty: Duty, { stored, typed, isPreview, notation }: Sheet): ShownDuty {
  const { power, builds, removals, unordered } = duty;
  const saved = savedOrders(stored, power);
  const box =
    typed.phase === replay(stored).current.code
      ? typed.boxes.find((each) => each.power === power)
      : undefined;
  const isOverridden = isPreview
    ? box !== undefined && box.was !== saved
    : contestedPowers(stored, typed).includes(power);
  const ruled = (openEntry(stored)?.rulings?.[power] ?? []).map(({ text }) => text);
  return {
    power,
    field: `orders.${power}`,
    label: labelOf(duty),
    text: box?.isChanged ? box.text : saved,
    // A preview must not make a stale box look fresh: only a refusal, which shows both, does.
    was: box?.isChanged && isPreview ? box.was : saved,
    elsewhere: isOverridden ? saved.replaceAll('\n', ', ') || say('no orders') : null,
    rows: Math.max(2, Math.min(duty.units.length || builds + removals, 9)),
    unordered:
      unordered.length > 0
        ? say('{units_count, plural, one {# unit} other {# units}} with no order: {units}', {
            units: listOf(unordered.map(notation.unit)),
          })
        : null,
    readings: duty.readings.map((reading) =>
      shownReading(reading, power, ruled.includes(reading.text), notation),
    ),
  };
}

function labelOf({ power: id, builds, removals }: Duty): Message {
  const power = nameOfPower(id);
  if (builds > 0) return say('{power} may build {count}', { power, count: builds });
  return removals > 0 ? say('{power} must remove {count}', { power, count: removals }) : power;
}

function shownReading(
  { text, verdict, order, reason, meanings }: Reading,
  power: Power,
  isRuled: boolean,
  notation: Notation,
): ShownReading {
  const settling = (meaning?: string): string =>
    String(new URLSearchParams({ power, text, ...(meaning === undefined ? {} : { meaning }) }));
  const others = meanings.filter(
    (meaning) => verdict !== 'clear' && (!order || formatOrder(meaning) !== formatOrder(order)),
  );
  return {
    verdict,
    verdictName: VERDICT_NAMES[verdict],
    shown: order ? notation.order(order) : text,
    reason,
    options: [
      ...others.map((meaning) => ({ label: notation.order(meaning), value: settling(formatOrder(meaning)) })),
      ...(verdict === 'repaired' && !isRuled
        ? [{ label: say('Do not follow it'), value: settling('') }]
        : []),
      ...(isRuled ? [{ label: say('Take back my ruling'), value: settling() }] : []),
    ],
  };
}
