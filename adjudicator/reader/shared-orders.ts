// Lines in which several units share their words, written out so that each has an order of its own.

import type { Lexicon } from './lexicon.ts';
import { LONGEST_ORDER } from './one-order.ts';
import { isPlace, tokensOf, UNIT_PARTS } from './tokens.ts';

export function spelledOut(line: string, lexicon: Lexicon): string {
  if (line.length > LONGEST_ORDER) return line;
  return line
    .split(';')
    .map((part) => mutualSupports(part, lexicon) ?? listed(part, lexicon) ?? part)
    .join(';');
}

function isUnit(text: string, lexicon: Lexicon): boolean {
  const tokens = tokensOf(text, lexicon);
  const [place, other] = tokens.filter(isPlace);
  return !other && (place?.candidates.length ?? 0) > 0 && tokens.every(({ kind }) => UNIT_PARTS.has(kind));
}

/** "A Pic MS A Bur" */
function mutualSupports(text: string, lexicon: Lexicon): string | null {
  const [, one = '', other = ''] = lexicon.patterns.mutualSupport.exec(text.trim()) ?? [];
  return one && isUnit(one, lexicon) && isUnit(other, lexicon) ? `${one} S ${other};${other} S ${one}` : null;
}

function listed(text: string, lexicon: Lexicon): string | null {
  const [first = '', ...others] = text.trim().split(lexicon.patterns.join);
  if (others.length === 0) return null;
  return ofOneType(first, others, lexicon) ?? withSharedVerb([first, ...others], lexicon);
}

/** "Build armies in Mos and Sev" */
function ofOneType(first: string, others: readonly string[], lexicon: Lexicon): string | null {
  const several = lexicon.patterns.severalOfAType.exec(first);
  if (!several || !others.every((other) => isUnit(other, lexicon) && tokensOf(other, lexicon).length === 1))
    return null;
  return [first, ...others.map((other) => `${several[1] ? 'A' : 'F'} ${other}`)].join(';');
}

/** "F Nth & F Eng C A Yor - Bre". Units with no verb at all are only parted. */
function withSharedVerb(parts: readonly string[], lexicon: Lexicon): string | null {
  const count = parts.findIndex((part) => !isUnit(part, lexicon));
  if (count < 0) return parts.join(';');
  const [, unit = '', action = ''] = lexicon.patterns.sharedVerb.exec(parts[count] ?? '') ?? [];
  if (count === 0 || !isUnit(unit, lexicon)) return null;
  const shared = [...parts.slice(0, count), unit].map(
    (each) => each + action.replace(lexicon.patterns.each, ''),
  );
  return [...shared, ...parts.slice(count + 1)].join(';');
}
