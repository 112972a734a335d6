import { type Problem, problem } from '../../diplomacy/problem.ts';
import { allOf, type Message, say, type Words } from '../../words/message.ts';

/** "Ada, Bo and 12 more", so that a warning about a large event stays readable. */
export function someOf(items: readonly Words[], most = 8): Message {
  if (items.length <= most + 1) return allOf(items);
  return allOf([...items.slice(0, most), say('{count} more', { count: items.length - most })]);
}

/** One warning for all the items, or none if there are none. */
export function warningOf(
  code: string,
  items: readonly Words[],
  message: (list: Message) => Message,
): Problem[] {
  return items.length === 0 ? [] : [problem(code, '', message(someOf(items)))];
}
