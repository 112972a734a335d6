// What a field holds when its form comes back.
import type { HelperOptions } from 'handlebars';
import type { Words } from '../../words/message.ts';
import type { FormState } from './form-state.ts';

export interface Field {
  readonly id: string;
  readonly name: string;
  /** What the field should hold: what was typed, or else what is stored. */
  readonly values: readonly string[];
  readonly invalid: boolean;
  /** What is stored, when a stale form disagrees with it. */
  readonly conflict: Words | null;
}

interface Control {
  readonly name: string;
  readonly stored: readonly unknown[];
  /** In words, for a conflict. */
  describe(values: readonly string[]): Words;
}

/**
 * A form with a version notes what each field showed. When it is refused, the fields that the sender left alone
 * show what is stored now, so sending it again applies only what they changed.
 */
export function fieldFor({ name, stored, describe }: Control, { data, hash }: HelperOptions): Field {
  const { sent, problem }: FormState = data.forms;
  const now = stored.map((value) => String(value ?? ''));
  const id = `${data.formKey ?? 'ask'}-${name}`.replace(/\s/g, '_');
  const before = data.wasSent ? sent.shown(name) : undefined;
  // A preview keeps the form's version, and so what that version showed.
  if (data.shown) data.shown[name] = (problem ? now : (before ?? now)).filter(Boolean);
  if (!data.wasSent) return { id, name, values: now, invalid: false, conflict: null };

  const typed = hash.type === 'password' ? [] : sent.all(name);
  const isLeftAlone = before ? problem !== null && isSame(typed, before) : !sent.showed(name);
  const values = isLeftAlone ? now : typed;
  const hasMoved = before ? problem !== null && !isSame(before, now) : problem?.code === 'stale';
  return {
    id,
    name,
    values,
    invalid: problem !== null && [name, hash.field].includes(problem.field),
    conflict: hasMoved && !isSame(values, now) ? describe(now) : null,
  };
}

function isSame(one: readonly string[], other: readonly string[]): boolean {
  const plain = (values: readonly string[]): string =>
    JSON.stringify(
      values
        .filter(Boolean)
        .map((value) => value.replaceAll('\r', ''))
        .sort(),
    );
  return plain(one) === plain(other);
}
