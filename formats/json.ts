import type { z } from 'zod';
import { accept, type Checked, type Problem, problem, refuse } from '../diplomacy/problem.ts';
import { say } from '../words/message.ts';

/** Every one of our formats is far shallower; this keeps a hostile file from exhausting the stack. */
const DEEPEST_FIELD = 12;

export function parseJson(text: string): Checked<unknown> {
  try {
    return accept(JSON.parse(text.replace(/^\uFEFF/, '')));
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    const position = /position (\d+)/.exec(cause)?.[1];
    const place =
      position && text.includes('\n')
        ? say(' on line {split}', { split: text.slice(0, Number(position)).split('\n').length })
        : '';
    return refuse(
      'not-json',
      '',
      say('This is not valid JSON{place} ({cause}). Mend it, or save it again.', { place, cause }),
    );
  }
}

/** Checks a value against a schema, and words the first fault with its place. */
export function conform<T>(schema: z.ZodType<T>, value: unknown): Checked<T> {
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return accept(parsed.data);
  const [issue] = parsed.error.issues;
  const field = formatPath(issue?.path ?? []);
  const isMissing = issue?.code === 'invalid_type' && issue.input === undefined;
  const cause = isMissing
    ? say('is missing. Add it')
    : say('is wrong ({replace}). Correct it', {
        replace: issue?.message.replace(/^Invalid [^:.]*[:.] [Ee]xpected/, 'expected'),
      });
  return refuse('wrong-shape', field, `${field ? `“${field}”` : say('The whole value')} ${cause}.`);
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
      say('“{field}” is not a field that Topboard knows, and was left out. Check its spelling.', { field }),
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
