import type { Edit } from '../../adjudicator/game/edits.ts';
import { writeOrders } from '../../adjudicator/game/edits.ts';
import type { GameRecord } from '../../adjudicator/game/record.ts';
import { openEntry } from '../../adjudicator/game/record.ts';
import { replay } from '../../adjudicator/game/replay.ts';
import { nameOfPower, POWERS } from '../../adjudicator/position.ts';
import { splitOrders } from '../../adjudicator/reader/split.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { accept } from '../../diplomacy/problem.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import type { Power } from '../../diplomacy/variant.ts';
import { type ByPower, byPower } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import type { Form } from '../http/form.ts';

/** The fields named `PREFIX.POWER`, as typed. */
export function readTextByPower(form: Form, prefix: string): ByPower<string> {
  return byPower(STANDARD, (power) => form.raw(`${prefix}.${power}`));
}

function lines(text: string): string {
  return text.replaceAll('\r', '').trim();
}

/** The powers whose text was changed on this page. Only those are written, so two people can type at once. */
export function typedPowers(form: Form): Power[] {
  return POWERS.filter(
    (power) =>
      form.has(`orders.${power}`) && lines(form.raw(`orders.${power}`)) !== lines(form.raw(`was.${power}`)),
  );
}

export function savedOrders(record: GameRecord, power: Power): string {
  return (openEntry(record)?.orders[power] ?? []).join('\n');
}

/** The powers for which another page has saved other orders since this one was drawn. */
export function contestedPowers(stored: GameRecord, form: Form): Power[] {
  if (form.raw('phase') !== replay(stored).current.code) return [];
  return typedPowers(form).filter((power) => {
    const saved = savedOrders(stored, power);
    return (
      saved !== lines(form.raw(`was.${power}`)) &&
      saved !== splitOrders(form.raw(`orders.${power}`)).join('\n')
    );
  });
}

export function withTypedOrders(stored: GameRecord, form: Form): Checked<Edit> {
  const typed = typedPowers(form);
  let record = stored;
  for (const power of typed) {
    const written = writeOrders(record, {
      phase: form.raw('phase'),
      power,
      text: form.raw(`orders.${power}`),
    });
    if (!written.ok) return written;
    record = written.value.record;
  }
  return accept({
    record,
    summary: say('Saved the orders of {typed}', { typed: typed.map(nameOfPower).join(', ') }),
  });
}
