import { foldName } from '../../diplomacy/names.ts';
import type { Power, Variant } from '../../diplomacy/variant.ts';
import type { PlayerStatus } from '../../tournament/player.ts';
import { parsePower } from './cells.ts';

// A sign-up form's answers, as people give them.

const YES = /^(y|yes|yep|yeah|x|true|vrai|wahr|oui|ja|si|ok|okay|[✓✔✅☑👍]\ufe0f?)$/u;
const NO = /^(n|no|nope|false|faux|falsch|non|nein|[✗✘❌☐]\ufe0f?)$/u;
const PAID = /^(fully |already |deja )?(paid|payee?|regle|bezahlt|pagato|pagado)\b/;
const NOT_YET =
  /\b(not|un|nicht|pas|unpaid|impaye|unbezahlt|offen|ha(ve|s)nt|pending|awaiting|due|owes?|owing|outstanding|i?ll|will|to (pay|collect)|a (regler|payer|venir)|later|tb[acd]|on arrival|on the day|(at|on) (the )?door|sur place|vor ort|declined|failed|cancell?ed)\b/;
const IN_DOUBT =
  /\b(part|partial|partly|partially|half|deposit|acompte|refund(ed)?|rembourse)\b|\?|\d of \D?\d/;
/** All the words of an answer that is only a sum, a date or a way of paying. */
const PAYMENT =
  /^(received|recu|done|complete|completed|free|waived|comp|cash|especes|bar|card|carte|cb|cheque|check|bank|bacs|transfer|virement|uberweisung|paypal|venmo|zelle|stripe|revolut|online|paid|in|full|by|via|on|par|en|le|eur|euros?|gbp|usd|chf|st|nd|rd|th|t|z|am|pm|(jan|f[eé][bv]|mar|a[pv]r|ma[yi]|jui?n|jui?l|aug|aou|sep|o[ck]t|nov|de[cz])[a-z]*)$/;
const NO_NAME =
  /^(n\/?a|none|aucun|keiner?|maybe|peut[- ]être|not (yet|sure|really|at the moment)|(yes|no),? i (am|do)( not)?|[-–—yn?])\.?$|^no ?[-–,.]/i;
const NO_WISH =
  /^(no\b|none|any|n\/?a$|dont|do not|whatever|random|aucune?|peu importe|sans|egal|keine?|[?—]*$)/;

/** Only the bare word or mark. */
export function isYesOrNo(cell: string): boolean {
  return YES.test(foldName(cell)) || NO.test(foldName(cell));
}

/** "Yes, my first" and "0" are answers. Null for what is neither. */
export function parseYesOrNo(cell: string): boolean | null {
  const [word = ''] = foldName(cell).split(/[ (:!/]/);
  if (YES.test(word) || cell === '1') return true;
  return NO.test(word) || cell === '0' ? false : null;
}

/** An amount, a date or a way of paying all say that someone has paid. Null for what could mean either. */
export function parsePaid(cell: string): boolean | null {
  const text = foldName(cell);
  if (IN_DOUBT.test(text) || /^[^\d]{0,2}[-−][^\d]?\d/.test(cell)) return null;
  if (PAID.test(text)) return !/ (no|non|nein)$/.test(text);
  const answer = parseYesOrNo(cell);
  if (NOT_YET.test(text)) return answer ? null : false;
  if (answer !== null || /^[-–—]$/.test(cell)) return answer ?? false;
  const words = text.match(/\p{L}+/gu) ?? [];
  if (!words.every((word) => PAYMENT.test(word))) return null;
  return /\d/.test(text) ? /[1-9]/.test(text) : words.length > 0 || null;
}

/** "Yes - Owls" is the Owls. Empty for an answer that names nothing, such as "Yes" or "n/a". */
export function parseNamed(cell: string): string {
  if ((isYesOrNo(cell) && cell.length > 1) || NO_NAME.test(cell)) return '';
  return cell.replace(/^(?:yes|oui|ja|s[iíì]) ?(?:[-–—,:;.] ?(.+)|\((.+)\))$/i, '$1$2');
}

export function parseStatus(cell: string): PlayerStatus | null {
  const text = foldName(cell);
  if (/^(withdr[ae]wn?|cancell?ed|dropped( out)?|retiree?|desiste|annulee?|abgemeldet)$/.test(text))
    return 'withdrawn';
  if (/^(pending|awaiting approval|en attente|wait(ing)? ?list(ed)?)$/.test(text)) return 'pending';
  return /^(registered|confirmed|active|inscrite?|confirmee?|angemeldet)$/.test(text) ? 'registered' : null;
}

/** "FET", "France" or "France, then England". Null if any of it is not a power. */
export function parseWishes(cell: string, variant: Variant): Power[] | null {
  const whole = parsePower(cell, variant);
  if (!whole && NO_WISH.test(foldName(cell))) return [];
  const words = cell
    .split(/[\s,;>/.)\d]+/)
    .filter((word) => word && !/^(and|then|or|et|puis|ou|-)$/i.test(word));
  const readings = [/^[A-Z]+$/.test(cell) ? [...cell] : [], [cell], words, [...cell]].map((parts) =>
    parts.map((part) => parsePower(part, variant)),
  );
  const powers = readings.find(
    (reading) => reading.length > 0 && !reading.includes(null) && new Set(reading).size === reading.length,
  );
  return powers?.flatMap((power) => power ?? []) ?? null;
}
