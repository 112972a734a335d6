import type { Entrant } from '../tournament/roster/register.ts';

const EMAIL = /[<(]?([^\s<>(),;]+@[^\s<>(),;]+)[>)]?/;
const LIST_MARK = /^(\d+[.):]|[-*•])\s+/;

/** One person to a line, perhaps numbered, perhaps with an e-mail address. */
export function parsePastedNames(text: string): Entrant[] {
  return text
    .split(/\r\n?|\n/)
    .map((line) => line.trim().replace(LIST_MARK, ''))
    .filter(Boolean)
    .map((line) => ({
      name: line.replace(EMAIL, '').replace(/^[\s,;]+|[\s,;]+$/g, ''),
      email: EMAIL.exec(line)?.[1] ?? '',
    }));
}
