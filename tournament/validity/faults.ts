import { type Problem, problem, type Refusal } from '../../diplomacy/problem.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { anyOf, decimal, type Message, say, type Words } from '../../words/message.ts';

/** Found one at a time: each check may assume that those before it passed. */
export type Faults = Iterable<Problem>;

export const LIMITS = {
  players: 5000,
  rounds: 500,
  nameLength: 120,
  slugLength: 80,
  emailLength: 254,
  reasonLength: 500,
  languageLength: 35,
  factor: 1000,
  points: 1_000_000_000,
  years: 200,
} as const;

export function firstRefusal(faults: Faults): Refusal | null {
  const [first] = faults;
  return first ? { ok: false, problem: first } : null;
}

/** Says where the faults are: `place` opens each message, and `path` each field. */
export function* within(place: Words, path: string, faults: Faults): Faults {
  for (const { code, field, message } of faults) {
    yield problem(
      code,
      [path, field].filter(Boolean).join('.'),
      say('{place}: {fault}', { place, fault: message }),
    );
  }
}

/** Typed text as it is stored: on one line, without stray spaces. */
export function tidyText(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Text that may be empty. Here and below, `label` is the subject of the message, and always singular: "The venue". */
export function* textFaults(
  text: string,
  field: string,
  label: Message,
  most: number = LIMITS.nameLength,
): Faults {
  if (text.length > most && [...text].length > most) {
    yield problem(
      'too-long',
      field,
      say('{label} is longer than {most} characters. Shorten it.', { label, most }),
    );
  }
  // Half a surrogate pair can be neither stored nor put in an address.
  if (/[\p{Cc}\p{Cs}]/u.test(text)) {
    yield problem(
      'control-character',
      field,
      say('{label} has a character that cannot be shown. Type it again.', { label }),
    );
  }
}

export function* nameFaults(text: string, field: string, label: Message, most?: number): Faults {
  if (/^[\s\p{Cf}]*$/u.test(text))
    yield problem('blank', field, say('{label} is blank. Fill it in.', { label }));
  yield* textFaults(text, field, label, most);
}

/** A name that is also one segment of an address. Browsers resolve these two away, however encoded. */
export function* segmentFaults(text: string, field: string, label: Message): Faults {
  yield* nameFaults(text, field, label);
  if (text === '.' || text === '..') {
    yield problem(
      'not-an-address',
      field,
      say('{label} cannot be “{text}”, since it is part of a web address. Choose another.', { label, text }),
    );
  }
}

export function* numberFaults(
  value: number,
  field: string,
  label: Message,
  least: number,
  most: number,
): Faults {
  if (!(value >= least && value <= most)) {
    yield problem(
      'out-of-range',
      field,
      say('{label} must be a number from {least} to {most}. Correct it.', {
        label,
        least: grouped(least),
        most: grouped(most),
      }),
    );
  }
}

/** "1,000,000", "0.05" */
function grouped(number: number): Message {
  return Number.isInteger(number) ? say('{number, number, integer}', { number }) : decimal(number);
}

export function* wholeNumberFaults(
  value: number,
  field: string,
  label: Message,
  least: number,
  most: number,
): Faults {
  if (!Number.isInteger(value) || value < least || value > most) {
    yield problem(
      'out-of-range',
      field,
      say('{label} must be a whole number from {least} to {most}. Correct it.', { label, least, most }),
    );
  }
}

export function factorFaults(value: number, field: string, label: Message): Faults {
  return numberFaults(value, field, label, 0, LIMITS.factor);
}

export function pointsFaults(value: number, field: string, label: Message): Faults {
  return numberFaults(value, field, label, -LIMITS.points, LIMITS.points);
}

export function yearFaults(year: number, field: string, label: Message, { firstYear }: Variant): Faults {
  return wholeNumberFaults(year, field, label, firstYear, firstYear + LIMITS.years);
}

export function* choiceFaults(
  value: string,
  field: string,
  label: Message,
  choices: readonly string[],
): Faults {
  if (!choices.includes(value)) {
    yield problem(
      'unknown-choice',
      field,
      say('{label} cannot be “{value}”. Use {choices}.', { label, value, choices: anyOf(choices) }),
    );
  }
}

/** It need not be installed, since a tournament may come from a Topboard with more languages. */
export function* languageFaults(language: string | null): Faults {
  if (language === null) return;
  if (language.length > LIMITS.languageLength || !/^[a-z]{2,3}(?:-[A-Za-z0-9]{1,8})*$/.test(language)) {
    yield problem(
      'language',
      'language',
      say('The language must be a code such as “en”, “fr” or “pt-BR”. Correct it, or leave it out.'),
    );
  }
}

export function firstRepeated<T>(items: Iterable<T>): T | undefined {
  const seen = new Set<T>();
  for (const item of items) {
    if (seen.has(item)) return item;
    seen.add(item);
  }
  return undefined;
}
