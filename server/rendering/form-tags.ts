// The template tags that draw forms. They put back what was typed, and mark the field at fault.

import Handlebars, { type HelperDelegate, type HelperOptions, type SafeString } from 'handlebars';
import type { Problem } from '../../diplomacy/problem.ts';
import type { Form } from '../http/form.ts';
import { fieldFor } from './field-values.ts';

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

type Render = (template: string, context: object) => string;

export function formTags(render: Render): Record<string, HelperDelegate> {
  const draw = (template: string, context: object): SafeString =>
    new Handlebars.SafeString(render(`fields/${template}`, context));

  const typed =
    (template: string): HelperDelegate =>
    (name: string, options: HelperOptions) => {
      const field = fieldFor(
        { name, stored: [options.hash.value], describe: (values) => values.join('') || 'blank' },
        options,
      );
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
      const given = [options.hash.value].flat().map((value) => String(value ?? ''));
      // A browser shows a list's first choice when none is marked.
      const stored = template === 'select' && among(given).length === 0 ? [choices[0]?.value] : given;
      const field = fieldFor({ name, stored, describe }, options);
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
      const shown = options.hash.version ? {} : null;
      // `afresh` is for a form that now asks about something else, where what was typed would be out of place.
      const data = {
        ...Handlebars.createFrame(options.data),
        formKey: key,
        wasSent: wasSent && !options.hash.afresh,
        shown,
      };
      const content = options.fn(this, { data });
      return draw('form', {
        // A live update knows a form by its id, and so leaves one that is in use.
        id: `form-${key}`.replace(/\s/g, '_'),
        ...options.hash,
        ...state,
        action,
        key,
        content,
        shown: shown && Object.keys(shown).length > 0 && JSON.stringify(shown),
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
      const field = fieldFor(
        {
          name,
          stored: options.hash.checked ? [value] : [],
          describe: (values) => (values.length > 0 ? 'ticked' : 'not ticked'),
        },
        options,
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
