// What to do about each fault that a schema finds. The library's own messages are in English, so none is shown.
import type { z } from 'zod';
import { allOf, anyOf, type Message, say } from '../words/message.ts';

const LIST = say('It must be a list, in square brackets.');
const OBJECT = say('It must be an object, in curly brackets.');

const TYPES: Readonly<Record<string, Message>> = {
  string: say('It must be text, in quotation marks.'),
  number: say('It must be a number, without quotation marks.'),
  int: say('It must be a whole number.'),
  boolean: say('It must be {values}.', { values: literals([true, false]) }),
  array: LIST,
  tuple: LIST,
  object: OBJECT,
  record: OBJECT,
};

/** Null where the fault says no more than that the value is wrong. */
export function remedyFor(issue: z.core.$ZodIssue): Message | null {
  switch (issue.code) {
    case 'invalid_type':
      return TYPES[issue.expected] ?? null;
    case 'invalid_value':
      return say('It must be {values}.', { values: literals(issue.values) });
    case 'invalid_union':
      return 'options' in issue && issue.options
        ? say('It must be {values}.', { values: literals(issue.options) })
        : null;
    case 'too_small':
      return issue.origin === 'string'
        ? null
        : issue.origin === 'array'
          ? say('It needs at least {least, plural, one {# item} other {# items}}.', {
              least: Number(issue.minimum),
            })
          : say('It must be {least} or more.', { least: Number(issue.minimum) });
    case 'too_big':
      return issue.origin === 'string'
        ? null
        : issue.origin === 'array'
          ? say('It takes at most {most, plural, one {# item} other {# items}}.', {
              most: Number(issue.maximum),
            })
          : say('It must be {most} or less.', { most: Number(issue.maximum) });
    // Years are the only keys that our schemas check.
    case 'invalid_key':
      return say('It must be a year, such as 1905.');
    case 'unrecognized_keys':
      return say('Remove {fields}, which Topboard does not know, or check the spelling.', {
        fields: allOf(issue.keys.map((key) => JSON.stringify(key))),
      });
    default:
      return null;
  }
}

function literals(values: readonly unknown[]): Message {
  return anyOf(values.map((value) => JSON.stringify(value)));
}
