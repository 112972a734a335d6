import { type Problem, problem, type Refusal } from '../../diplomacy/problem.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { anyOf, say } from '../../words/message.ts';

/** Found one at a time: each check may assume that those before it passed. */
export type Faults = Iterable<Problem>;

export const LIMITS = {
  players: 5000,
  rounds: 500,
  nameLength: 120,
  slugLength: 80,
  emailLength: 254,
  reasonLength: 500,
  factor: 1000,
  points: 1_000_000_000,
  years: 200,
} as const;

export function firstRefusal(faults: Faults): Refusal | null {
  const [first] = faults;
  return first ? { ok: false, problem: first } : null;
}

/** Says where the faults are: `place` opens each message, and `path` each field. */
export function* within(place: string, path: string, faults: Faults): Faults {
  for (const { code, field, message } of faults) {
    yield problem(code, [path, field].filter(Boolean).join('.'), `${place}: ${message}`);
  }
}

/** Typed text as it is stored: on one line, without stray spaces. */
export function tidyText(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Text that may be empty. `label` opens the message: "The venue". */
export function* textFaults(
  text: string,
  field: string,
  label: string,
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
      say('{label} holds a character that cannot be shown. Type it again.', { label }),
    );
  }
}

export function* nameFaults(text: string, field: string, label: string, most?: number): Faults {
  if (/^[\s\p{Cf}]*$/u.test(text))
    yield problem('blank', field, say('{label} is blank. Fill it in.', { label }));
  yield* textFaults(text, field, label, most);
}

/** A name that is also one segment of an address. Browsers resolve these two away, however encoded. */
export function* segmentFaults(text: string, field: string, label: string): Faults {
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
  label: string,
  least: number,
  most: number,
): Faults {
  if (!(value >= least && value <= most)) {
    const range = say('{least} to {most}', {
      least: least.toLocaleString('en-GB'),
      most: most.toLocaleString('en-GB'),
    });
    yield problem(
      'out-of-range',
      field,
      say('{label} must be a number from {range}. Correct it.', { label, range }),
    );
  }
}

export function* wholeNumberFaults(
  value: number,
  field: string,
  label: string,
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

export function factorFaults(value: number, field: string, label: string): Faults {
  return numberFaults(value, field, label, 0, LIMITS.factor);
}

export function pointsFaults(value: number, field: string, label: string): Faults {
  return numberFaults(value, field, label, -LIMITS.points, LIMITS.points);
}

export function yearFaults(year: number, field: string, label: string, { firstYear }: Variant): Faults {
  return wholeNumberFaults(year, field, label, firstYear, firstYear + LIMITS.years);
}

export function* choiceFaults(
  value: string,
  field: string,
  label: string,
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

export function firstRepeated<T>(items: Iterable<T>): T | undefined {
  const seen = new Set<T>();
  for (const item of items) {
    if (seen.has(item)) return item;
    seen.add(item);
  }
  return undefined;
}
