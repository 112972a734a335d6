import { STANDARD } from '../../diplomacy/standard.ts';
import { type ByPower, byPower } from '../../diplomacy/variant.ts';
import type { Form } from '../http/form.ts';

/** The fields named `PREFIX.POWER`, as typed. */
export function readTextByPower(form: Form, prefix: string): ByPower<string> {
  return byPower(STANDARD, (power) => form.raw(`${prefix}.${power}`));
}
