// Lines in which several units share their words, written out so that each has an order of its own.
import { LONGEST_ORDER } from './one-order.ts';
import { isPlace, tokensOf, UNIT_PARTS } from './tokens.ts';

const JOIN = /\s*(?:[,&]|\s(?:and|\+)\s)\s*(?:and\s)?/i;
const SHARED_VERB =
  /^(.+?)(\s+(?:(?:both|all|each)\s+)?(?:[sch]|sup|supports?|convoys?|holds?|stands?)(?:\s.*)?)$/i;
const MUTUAL_SUPPORT = /^(.+)\s(?:ms|mutual support|mutually supports?)\s(.+)$/i;
const SEVERAL_OF_A_TYPE = /\b(?:(armies)|fleets)\b/i;

export function spelledOut(line: string): string {
  if (line.length > LONGEST_ORDER) return line;
  return line
    .split(';')
    .map((part) => mutualSupports(part) ?? listed(part) ?? part)
    .join(';');
}

function isUnit(text: string): boolean {
  const tokens = tokensOf(text);
  const [place, other] = tokens.filter(isPlace);
  return !other && (place?.candidates.length ?? 0) > 0 && tokens.every(({ kind }) => UNIT_PARTS.has(kind));
}

/** "A Pic MS A Bur" */
function mutualSupports(text: string): string | null {
  const [, one = '', other = ''] = MUTUAL_SUPPORT.exec(text.trim()) ?? [];
  return one && isUnit(one) && isUnit(other) ? `${one} S ${other};${other} S ${one}` : null;
}

function listed(text: string): string | null {
  const [first = '', ...others] = text.trim().split(JOIN);
  if (others.length === 0) return null;
  return ofOneType(first, others) ?? withSharedVerb([first, ...others]);
}

/** "Build armies in Mos and Sev" */
function ofOneType(first: string, others: readonly string[]): string | null {
  const several = SEVERAL_OF_A_TYPE.exec(first);
  if (!several || !others.every((other) => isUnit(other) && tokensOf(other).length === 1)) return null;
  return [first, ...others.map((other) => `${several[1] ? 'A' : 'F'} ${other}`)].join(';');
}

/** "F Nth & F Eng C A Yor - Bre". Units with no verb at all are only parted. */
function withSharedVerb(parts: readonly string[]): string | null {
  const count = parts.findIndex((part) => !isUnit(part));
  if (count < 0) return parts.join(';');
  const [, unit = '', action = ''] = SHARED_VERB.exec(parts[count] ?? '') ?? [];
  if (count === 0 || !isUnit(unit)) return null;
  const shared = [...parts.slice(0, count), unit].map(
    (each) => each + action.replace(/\b(?:both|all|each)\s+/i, ''),
  );
  return [...shared, ...parts.slice(count + 1)].join(';');
}
