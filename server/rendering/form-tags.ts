// The template tags that draw forms. They put back what was typed, and mark the field at fault.
import Handlebars, { type HelperDelegate, type HelperOptions, type SafeString } from 'handlebars';
import type { Problem } from '../../diplomacy/problem.ts';
import type { Form } from '../http/form.ts';

/** What the tags know of the request. */
export interface FormState {
  readonly csrfToken: string;
  /** Differs on each rendering of a page, so that only a true repeat of a form is taken for one. */
  readonly pageToken: string;
  readonly sent: Form;
  readonly problem: Problem | null;
  /** Set once some form has shown the problem, so that the page need not. */
  problemShown: boolean;
}

export interface Choice {
  readonly value: string | number;
  readonly label: string;
  readonly hint?: string;
}

interface Field {
  readonly id: string;
  readonly name: string;
  /** What the field should hold: what was typed, or else what is stored. */
  readonly values: readonly string[];
  readonly invalid: boolean;
  /** What is stored, when a stale form disagrees with it. */
  readonly conflict: string | null;
}

type Render = (template: string, context: object) => string;

export function formTags(render: Render): Record<string, HelperDelegate> {
  const draw = (template: string, context: object): SafeString =>
    new Handlebars.SafeString(render(`fields/${template}`, context));

  const typed =
    (template: string): HelperDelegate =>
    (name: string, options: HelperOptions) => {
      const field = fieldFor(name, [options.hash.value], options, (values) => values.join('') || 'blank');
      return draw(template, { type: 'text', ...options.hash, ...field, value: field.values.at(-1) });
    };

  const chosen =
    (template: string, type = ''): HelperDelegate =>
    (name: string, options: HelperOptions) => {
      const blank = options.hash.blank === undefined ? [] : [{ value: '', label: options.hash.blank }];
      const choices: readonly Choice[] = [...blank, ...options.hash.choices];
      const among = (values: readonly string[]): Choice[] =>
        choices.filter(({ value }) => values.includes(String(value)));
      const describe = (values: readonly string[]): string =>
        among(values)
          .map(({ label }) => label)
          .join(', ') || 'none';
      const field = fieldFor(name, [options.hash.value].flat(), options, describe);
      const marked = choices.map((choice) => ({
        ...choice,
        chosen: field.values.includes(String(choice.value)),
      }));
      return draw(template, { ...options.hash, ...field, type, choices: marked });
    };

  return {
    form(this: unknown, action: string, options: HelperOptions): SafeString {
      const state: FormState = options.data.forms;
      const key = [action, options.hash.key].filter((part) => part !== undefined).join('-');
      const wasSent = state.sent.raw('_form') === key;
      state.problemShown ||= wasSent;
      const data = { ...Handlebars.createFrame(options.data), formKey: key, wasSent };
      const content = options.fn(this, { data });
      return draw('form', {
        ...options.hash,
        ...state,
        action,
        key,
        content,
        problem: wasSent ? state.problem : null,
      });
    },
    /** Whether the form with this key has come back, so that whatever folds it away can be left open. */
    sent: (key: string, options: HelperOptions): boolean =>
      options.data.forms.sent.raw('_form').startsWith(key),
    input: typed('input'),
    cell: typed('cell'),
    textarea: typed('textarea'),
    select: chosen('select'),
    radios: chosen('choices', 'radio'),
    checkboxes: chosen('choices', 'checkbox'),
    checkbox(name: string, options: HelperOptions): SafeString {
      const value = String(options.hash.value ?? 'on');
      const field = fieldFor(name, options.hash.checked ? [value] : [], options, (values) =>
        values.length > 0 ? 'ticked' : 'not ticked',
      );
      return draw('checkbox', {
        type: 'checkbox',
        ...options.hash,
        ...field,
        value,
        checked: field.values.includes(value),
      });
    },
  };
}

function fieldFor(
  name: string,
  stored: readonly unknown[],
  { data, hash }: HelperOptions,
  describe: (values: readonly string[]) => string,
): Field {
  const { sent, problem }: FormState = data.forms;
  const storedValues = stored.map((value) => String(value ?? ''));
  const id = `${data.formKey ?? 'ask'}-${name}`.replace(/\s/g, '_');
  if (!data.wasSent) return { id, name, values: storedValues, invalid: false, conflict: null };
  const values = hash.type === 'password' ? [] : sent.all(name);
  const differs = problem?.code === 'stale' && describe(values) !== describe(storedValues);
  return {
    id,
    name,
    values,
    invalid: problem?.field === (hash.field ?? name),
    conflict: differs ? describe(storedValues) : null,
  };
}
