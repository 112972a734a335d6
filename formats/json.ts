import type { z } from 'zod';
import { accept, type Checked, type Problem, problem, refuse } from '../diplomacy/problem.ts';
import { type Message, say, sentences } from '../words/message.ts';
import { remedyFor } from './json-remedies.ts';

/** Every one of our formats is far shallower; this keeps a hostile file from exhausting the stack. */
const DEEPEST_FIELD = 12;

export function parseJson(text: string): Checked<unknown> {
  try {
    return accept(JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch (error) {
    return refuse(
      'not-json',
      '',
      sentences(syntaxFault(text, String(error)), say('Correct it, or save it again.')),
    );
  }
}

/** The parser's own message is in English, so only the place is taken from it. */
function syntaxFault(text: string, error: string): Message {
  const excerpt = /"(.+)"\.* is not valid JSON$/s.exec(error)?.[1];
  if (excerpt)
    return say('This is not valid JSON near “{excerpt}”.', { excerpt: excerpt.replace(/\s+/g, ' ').trim() });
  const position = Number(/position (\d+)/.exec(error)?.[1] ?? text.length);
  if (position >= text.trimEnd().length) return say('This is not valid JSON: it ends too soon.');
  const lines = text.slice(0, position).split('\n');
  const place = { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
  return text.includes('\n')
    ? say('This is not valid JSON on line {line}, column {column}.', place)
    : say('This is not valid JSON at character {column}.', { column: place.column });
}

/** Checks a value against a schema, and names the first fault and its place. */
export function conform<T>(schema: z.ZodType<T>, value: unknown): Checked<T> {
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return accept(parsed.data);
  const [issue] = parsed.error.issues;
  const field = formatPath(issue?.path ?? []);
  if (field && issue?.code === 'invalid_type' && issue.input === undefined)
    return refuse('wrong-shape', field, say('“{field}” is missing. Add it.', { field }));
  const fault = field ? say('“{field}” is wrong.', { field }) : say('The whole value is wrong.');
  return refuse('wrong-shape', field, sentences(fault, (issue && remedyFor(issue)) ?? say('Correct it.')));
}

/** Warns of each field that was given and not read, since it may be a misspelling of one that matters. */
export function unreadFields(given: unknown, read: unknown, path: readonly PropertyKey[] = []): Problem[] {
  if (!isObject(given) || !isObject(read) || path.length > DEEPEST_FIELD) return [];
  return Object.entries(given).flatMap(([key, value]) => {
    const place = [...path, Array.isArray(given) ? Number(key) : key];
    if (Object.hasOwn(read, key)) return unreadFields(value, read[key], place);
    const field = formatPath(place);
    return problem(
      'unknown-field',
      field,
      say('“{field}” is not a field that Topboard knows, so it was left out. Check its spelling.', { field }),
    );
  });
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function formatPath(path: readonly PropertyKey[]): string {
  return path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
    .join('')
    .replace(/^\./, '');
}
