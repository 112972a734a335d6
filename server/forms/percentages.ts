// Factors as people type them: in per cent.

import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { percentOf } from '../../tournament/standings/figures.ts';
import { say } from '../../words/message.ts';
import { parseNumbers } from '../http/numbers.ts';

/** A bare number up to this is far more likely a count or a factor than a percentage. */
const MOST_DOUBTFUL = 10;

/** "100 100 80 40", "100%, 50%" or "100/80/40". 33.33 is an exact third. */
export function parsePercentages(text: string): Checked<number[]> {
  const read = parseNumbers(text.replace(/[%％]/g, ' '));
  if (!read.ok) return read;
  if (read.value.some((percent) => !(percent >= 0)))
    return refuse(
      'not-a-number',
      '',
      say('“{typed}” is not in per cent. Type numbers such as 100 or 50, with a space between them.', {
        typed: text,
      }),
    );
  const most = Math.max(0, ...read.value);
  if (most > 0 && most <= MOST_DOUBTFUL && !/[%％]/.test(text)) {
    const message = say(
      'This is in per cent, so “{typed}” would count almost nothing. Type 100 for a result that counts in full. If you mean it, add the sign %.',
      { typed: text },
    );
    return refuse('doubtful-percentage', '', message);
  }
  return accept(read.value.map(factorOf));
}

export function parsePercentage(text: string): Checked<number | null> {
  const read = parsePercentages(text.replace(/^(\d+),(\d{1,2})\b/, '$1.$2'));
  if (!read.ok) return read;
  if (read.value.length > 1)
    return refuse('several', '', say('“{typed}” is more than one number. Type just one.', { typed: text }));
  return accept(read.value[0] ?? null, read.warnings);
}

export function formatPercentages(factors: readonly number[]): string {
  return factors.map((factor) => `${percentOf(factor)}%`).join(' ');
}

function factorOf(percent: number): number {
  const thirds = Math.round((percent * 3) / 100);
  return percentOf(thirds / 3) === percent ? thirds / 3 : percent / 100;
}
