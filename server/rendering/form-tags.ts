// The template tags that draw forms. They put back what was typed, and mark the field at fault.
import Handlebars, { type HelperDelegate, type HelperOptions } from 'handlebars';
import type { Problem } from '../../diplomacy/problem.ts';
import type { Language } from '../../words/language.ts';
import { decimal, listOf, say, sayAs, type Words } from '../../words/message.ts';
import { parseNumber } from '../http/numbers.ts';
import { type Field, fieldFor } from './field-values.ts';
import type { FormState } from './form-state.ts';
import type {
  CheckboxOptions,
  Choice,
  ChosenOptions,
  FieldOptions,
  FormOptions,
  TypedOptions,
} from './tags.ts';
import { type Filled, type Surroundings, type Template, template } from './template.ts';

export interface FormData extends FormOptions, FormState {
  readonly id: string;
  readonly action: string;
  readonly key: string;
  readonly content: string;
  /** As JSON, what each field showed. */
  readonly shown: string | null;
  readonly problem: Problem | null;
}

export interface ShownField extends Field, FieldOptions {}

export interface TypedData extends Field, Omit<TypedOptions, 'value'> {
  readonly type: string;
  readonly value: string;
  readonly rows: number;
}

export interface ChosenData extends Field, Omit<ChosenOptions, 'choices'> {
  readonly type: string;
  readonly choices: readonly (Choice & { readonly chosen: boolean })[];
}

export interface CheckboxData extends Field, CheckboxOptions {
  readonly value: string;
}

const FORM = template<FormData>('fields/form');
const CHOICES = template<ChosenData>('fields/choices');
const SELECT = template<ChosenData>('fields/select');
const CHECKBOX = template<CheckboxData>('fields/checkbox');

function form(this: unknown, action: string, options: HelperOptions): Filled {
  const given: FormOptions = options.hash;
  const state: FormState = options.data.forms;
  const key = [action, given.key].filter((part) => part !== undefined && part !== '').join('-');
  const wasSent = state.sent.raw('_form') === key;
  state.problemShown ||= wasSent;
  const shown = given.version ? {} : null;
  const data = {
    ...Handlebars.createFrame(options.data),
    formKey: key,
    wasSent: wasSent && !given.afresh,
    shown,
  };
  const content = options.fn(this, { data });
  return FORM({
    ...given,
    ...state,
    // A live update knows a form by its id, and so leaves one that is in use.
    id: `form-${key}`.replace(/\s/g, '_'),
    action,
    key,
    content,
    shown: shown && Object.keys(shown).length > 0 ? JSON.stringify(shown) : null,
    problem: wasSent ? state.problem : null,
  });
}

/** A number as its reader would type it, unless the form would then read it as another. */
function asTyped(value: TypedOptions['value'], language: Language): string {
  if (typeof value !== 'number') return language.text(value ?? '');
  const local = language.text(decimal(value));
  return parseNumber(local) === value ? local : String(value);
}

function typed(draw: Template<TypedData>): HelperDelegate {
  return (name: string, options: HelperOptions): Filled => {
    const given = options.hash as TypedOptions;
    const { language }: Surroundings = options.data;
    const stored = asTyped(given.value, language);
    const describe = (values: readonly string[]): Words =>
      values.join('') || sayAs('a field holds nothing', 'blank');
    const field = fieldFor({ name, stored: [stored], describe }, options);
    return draw({ type: 'text', rows: 3, ...given, ...field, value: field.values.at(-1) ?? '' });
  };
}

function chosen(draw: Template<ChosenData>, type = ''): HelperDelegate {
  return (name: string, options: HelperOptions): Filled => {
    const given = options.hash as ChosenOptions;
    const choices = [
      ...(given.blank === undefined ? [] : [{ value: '', label: given.blank }]),
      ...given.choices,
    ];
    const among = (values: readonly string[]): Choice[] =>
      choices.filter(({ value }) => values.includes(String(value)));
    const describe = (values: readonly string[]): Words =>
      among(values).length > 0 ? listOf(among(values).map(({ label }) => label)) : say('nothing chosen');
    const values = [given.value].flat().map((value) => String(value ?? ''));
    // A browser shows a list's first choice when none is marked.
    const stored = draw === SELECT && among(values).length === 0 ? [choices[0]?.value] : values;
    const field = fieldFor({ name, stored, describe }, options);
    const marked = choices.map((choice) => ({
      ...choice,
      chosen: field.values.includes(String(choice.value)),
    }));
    return draw({ ...given, ...field, type, choices: marked });
  };
}

function checkbox(name: string, options: HelperOptions): Filled {
  const given = options.hash as CheckboxOptions;
  const value = String(given.value ?? 'on');
  const describe = (values: readonly string[]): Words =>
    values.length > 0 ? say('ticked') : say('not ticked');
  const field = fieldFor({ name, stored: given.checked ? [value] : [], describe }, options);
  return CHECKBOX({ ...given, ...field, value, checked: field.values.includes(value) });
}

/** `render` is needed for `form` alone, since Handlebars writes out a block's result as it is. */
export function formTags(
  render: (filled: Filled, surroundings: Surroundings) => string,
): Record<string, HelperDelegate> {
  return {
    form(this: unknown, action: string, options: HelperOptions): string {
      return render(form.call(this, action, options), options.data);
    },
    sent: (key: string, options: HelperOptions): boolean =>
      options.data.forms.sent.raw('_form').startsWith(key),
    input: typed(template<TypedData>('fields/input')),
    cell: typed(template<TypedData>('fields/cell')),
    textarea: typed(template<TypedData>('fields/textarea')),
    select: chosen(SELECT),
    radios: chosen(CHOICES, 'radio'),
    checkboxes: chosen(CHOICES, 'checkbox'),
    checkbox,
  };
}
