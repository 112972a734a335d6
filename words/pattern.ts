// What an ICU pattern asks for. `{power_of}` asks for the value `power` in the form `of`.
import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';

/** How a pattern uses a value: it shows it, chooses by it, counts or formats it, or wraps words in it. */
export type Use = 'shown' | 'choice' | 'number' | 'tag';

/** By the parser's `TYPE`, which is not imported, since browsers get patterns that are already parsed. */
const USES: readonly (Use | null)[] = [
  null,
  'shown',
  'number',
  'number',
  'number',
  'choice',
  'number',
  null,
  'tag',
];

/** Tags that any message may hold. Any other tag is a link, and its value is the address. */
export const PLAIN_TAGS: readonly string[] = ['strong', 'em', 'code', 'kbd', 'small'];

export function catalogueKey(text: string, context?: string): string {
  return context ? `${context}\u0004${text}` : text;
}

export function argumentsOf(
  pattern: readonly MessageFormatElement[],
  found = new Map<string, Use>(),
): Map<string, Use> {
  for (const element of pattern) {
    const use = USES[element.type];
    if (!use || !('value' in element)) continue;
    if (use !== 'shown' || !found.has(element.value)) found.set(element.value, use);
    if ('children' in element) argumentsOf(element.children, found);
    if ('options' in element)
      for (const option of Object.values(element.options)) argumentsOf(option.value, found);
  }
  return found;
}
