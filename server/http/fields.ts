// What a form's schema is made of. Each kind of field is given all that was sent under its name.
import { z } from 'zod';
import { accept, type Checked, type Problem, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { parseFraction, parseNumber, parseNumbers } from './numbers.ts';

/** Undefined if the form says that it had no such field. An unticked box sends nothing. */
export type Sent = readonly string[] | undefined;

export type Field<Value> = z.ZodType<Value, Sent>;

/** A form's fields, by name. */
export type Schema = Readonly<Record<string, Field<unknown>>>;

export type ValuesOf<S extends Schema> = { readonly [Name in keyof S]: z.output<S[Name]> };

const sent = z.custom<Sent>();

function checkedBy<Given, Value>(given: Field<Given>, check: (value: Given) => Checked<Value>): Field<Value> {
  return given.transform((value, context) => {
    const checked = check(value);
    if (checked.ok) return checked.value;
    context.addIssue({ code: 'custom', params: { problem: checked.problem } });
    return z.NEVER;
  });
}

/** A refusal names no field, since only the form knows its name. */
export function readField<Value>(kind: Field<Value>, values: Sent): Checked<Value> {
  const result = kind.safeParse(values);
  if (result.success) return accept(result.data);
  const [issue] = result.error.issues;
  const problem: Problem | undefined = issue?.code === 'custom' ? issue.params?.problem : undefined;
  return problem ? { ok: false, problem } : UNKNOWN_CHOICE;
}

const UNKNOWN_CHOICE = refuse(
  'unknown-choice',
  '',
  say('That is not one of the choices. The page may be out of date. Choose again.'),
);

function chosenFrom<Choice extends string | number>(
  choices: readonly Choice[],
  value: string,
): Checked<Choice> {
  const choice = choices.find((known) => String(known) === value);
  return choice === undefined ? UNKNOWN_CHOICE : accept(choice);
}

function asNumber(typed: string, value: number): Checked<number> {
  if (!Number.isNaN(value)) return accept(value);
  if (typed === '') return refuse('blank', '', say('A number is missing. Type it in the marked field.'));
  return refuse(
    'not-a-number',
    '',
    say('“{typed}” is not a number. Type it in digits, without a mark between thousands.', { typed }),
  );
}

/** Every value of a name, as from a row of tick boxes. */
const all: Field<readonly string[]> = sent.transform((values) => values ?? []);

/** Exactly as sent, for ids, versions and passphrases. The last wins, so a button can overrule a hidden field. */
const raw: Field<string> = all.transform((values) => values.at(-1) ?? '');

const text: Field<string> = raw.transform((value) => value.trim());

const number: Field<number> = checkedBy(text, (typed) => asNumber(typed, parseNumber(typed)));

/** Null for a blank. */
function optional<Value>(inner: Field<Value>): Field<Value | null> {
  return checkedBy(sent, (values) => (text.parse(values) === '' ? accept(null) : readField(inner, values)));
}

export const field = {
  all,
  raw,
  text,
  number,
  optional,
  /** "0.5" or "50%" */
  fraction: checkedBy(text, (typed) => asNumber(typed, parseFraction(typed))),
  /** Several in one field: "1 1 0.5". */
  numbers: checkedBy(text, parseNumbers),
  /** Text with a grammar of its own. */
  parsed: <Value>(parse: (typed: string) => Checked<Value>): Field<Value> => checkedBy(text, parse),
  /** A tick box, or a button that was pressed. */
  ticked: all.transform((values) => values.length > 0) satisfies Field<boolean>,
  /** Undefined if the form had no such box, as a page from before an update may not. */
  tickedIfShown: sent.transform((values) => values && values.length > 0) satisfies Field<boolean | undefined>,
  /** Undefined if nothing was sent under its name. */
  ifSent: <Value>(inner: Field<Value>): Field<Value | undefined> =>
    checkedBy(sent, (values) => (values?.length ? readField(inner, values) : accept(undefined))),
  choice: <const Choice extends string | number>(choices: readonly Choice[]): Field<Choice> =>
    checkedBy(raw, (value) => chosenFrom(choices, value)),
  /** Any number of them, as from tick boxes. */
  choices: <const Choice extends string | number>(choices: readonly Choice[]): Field<Choice[]> =>
    checkedBy(all, (values) => everyAccepted(values.map((value) => chosenFrom(choices, value)))),
  /** Several numbers under one name, as from tick boxes for rounds. */
  allNumbers: checkedBy(all, (values) =>
    everyAccepted(values.map((value) => asNumber(value, parseNumber(value)))),
  ),
};

/** For a form that edits the thing with this `id` and `version`, or adds a new one if they are blank. */
export const EDITED = {
  id: raw.transform((id) => id || undefined),
  version: raw.transform((version) => version || undefined),
} satisfies Schema;

function everyAccepted<Value>(checks: readonly Checked<Value>[]): Checked<Value[]> {
  return (
    checks.find((checked) => !checked.ok) ??
    accept(checks.flatMap((checked) => (checked.ok ? [checked.value] : [])))
  );
}

/** Unlike `??`, it lets an empty field clear what is stored. */
export function sentOr<Value>(sent: Value | undefined, stored: Value): Value {
  return sent === undefined ? stored : sent;
}
