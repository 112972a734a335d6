import type { Edit } from '../../adjudicator/game/edits.ts';
import { writeOrders } from '../../adjudicator/game/edits.ts';
import type { GameRecord } from '../../adjudicator/game/record.ts';
import { nameOfPower, POWERS } from '../../adjudicator/position.ts';
import type { Checked } from '../../diplomacy/problem.ts';
import { accept } from '../../diplomacy/problem.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { type ByPower, byPower } from '../../diplomacy/variant.ts';
import type { Form } from '../http/form.ts';

/** The fields named `PREFIX.POWER`, as typed. */
export function readTextByPower(form: Form, prefix: string): ByPower<string> {
  return byPower(STANDARD, (power) => form.raw(`${prefix}.${power}`));
}

/** Only the powers whose text was changed on this page are written, so two people can type at once. */
export function withTypedOrders(stored: GameRecord, form: Form): Checked<Edit> {
  const lines = (text: string): string => text.replaceAll('\r', '').trim();
  const typed = POWERS.filter(
    (power) =>
      form.has(`orders.${power}`) && lines(form.raw(`orders.${power}`)) !== lines(form.raw(`was.${power}`)),
  );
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
  return accept({ record, summary: `Saved the orders of ${typed.map(nameOfPower).join(', ')}` });
}
