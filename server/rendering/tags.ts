// What a template may call, and with what. `npm run typecheck` holds each template to this.
import type { Message, Values, Words } from '../../words/message.ts';
import type { Filled } from './template.ts';

export interface Choice {
  readonly value: string | number;
  readonly label: Words;
  readonly hint?: Words | null;
}

type Value = string | number | null | undefined;

export interface FormOptions {
  /** Tells it from other forms of the same action on the page. */
  readonly key?: string | number;
  /** Where it posts, if not to its own page. */
  readonly to?: string;
  readonly version?: string | null;
  readonly class?: string;
  readonly confirm?: Message | null;
  readonly upload?: boolean;
  /** These three are for the scripts `careful-sending`, `drafts` and `previews`. */
  readonly careful?: boolean;
  readonly keeps?: Value;
  readonly previews?: boolean;
  /** It now asks about something else, so what was typed would be out of place. */
  readonly afresh?: boolean;
}

export interface FieldOptions {
  readonly label: Words;
  readonly hint?: Words | null;
  readonly class?: string;
  /** What a command calls it in a refusal, if not by its name. */
  readonly field?: string;
  readonly required?: boolean;
  readonly autofocus?: boolean;
}

export interface TypedOptions extends FieldOptions {
  readonly value?: Value | Message;
  readonly type?: string;
  readonly placeholder?: Words | number | null;
  readonly inputmode?: string;
  readonly autocomplete?: string;
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly list?: string;
  readonly rows?: number;
}

export interface ChosenOptions extends FieldOptions {
  readonly choices: readonly Choice[];
  readonly value?: Value | readonly Value[];
  /** The label of a first, empty choice. */
  readonly blank?: Words;
}

export interface CheckboxOptions extends FieldOptions {
  readonly value?: Value;
  readonly checked?: boolean;
}

export interface Tags {
  say(text: string, values?: Values): Message;
  sayAs(context: string, text: string, values?: Values): Message;
  /** Its steps as one text, for a link in a message. */
  address(...steps: readonly (string | number)[]): string;
  asset(name: string): string;
  /** Whether the form with this key has come back, so that whatever folds it away can be left open. */
  sent(key: string): boolean;
  form(action: string, options?: FormOptions): void;
  input(name: string, options: TypedOptions): Filled;
  cell(name: string, options: TypedOptions): Filled;
  textarea(name: string, options: TypedOptions): Filled;
  select(name: string, options: ChosenOptions): Filled;
  radios(name: string, options: ChosenOptions): Filled;
  checkboxes(name: string, options: ChosenOptions): Filled;
  checkbox(name: string, options: CheckboxOptions): Filled;
}
