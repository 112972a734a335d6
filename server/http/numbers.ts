// Numbers as people type them, with a decimal point or a decimal comma.

import type { Checked } from '../../diplomacy/problem.ts';
import { accept, refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';

const PERCENT = 100;

export function parseNumber(text: string): number {
  const plain = text.normalize('NFKC').replace('−', '-');
  // "4,005" could be four thousand or four and a bit, so it is not guessed at.
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(plain)) return Number.NaN;
  return /^[-+]?(\d+([.,]\d*)?|[.,]\d+)$/.test(plain) ? Number(plain.replace(',', '.')) : Number.NaN;
}

/** "0.5" or "50%" */
export function parseFraction(text: string): number {
  return text.endsWith('%') ? parseNumber(text.slice(0, -1).trim()) / PERCENT : parseNumber(text);
}

/** Separated by spaces, semicolons, slashes or commas. A comma that could as well be a decimal one is refused. */
export function parseNumbers(text: string): Checked<number[]> {
  const words = text
    .normalize('NFKC')
    .replace(/\s+%/g, '%')
    .split(/[\s;/]+/)
    .map((word) => word.replace(/,$/, ''))
    .filter(Boolean);
  const doubtful = words.find(isDoubtful);
  if (doubtful) {
    const message = say(
      'The comma in “{typed}” could separate two numbers, or be a decimal comma. Put a space between numbers, and use a decimal point, as in “1 1 0.5”.',
      { typed: doubtful },
    );
    return refuse('doubtful-comma', '', message);
  }
  return accept(
    words.flatMap((word) => (/^0?,\d+%?$/.test(word) ? [word] : word.split(','))).map(parseFraction),
  );
}

/** "1,1" and "1,1,0,5" are. "0,5", "1,1,1" and "1,0.5" are not. */
function isDoubtful(word: string): boolean {
  return /^[1-9]\d*,\d+%?$/.test(word) || (!word.includes('.') && /,0,[1-9]/.test(word));
}
