import { foldName } from '../../diplomacy/names.ts';
import { KNOWN_NAMES } from './names.ts';
import { startsAName } from './places.ts';
import { KEYWORDS, NATION_LETTERS } from './vocabulary.ts';

// Cyrillic and Greek letters that look like Latin ones, and the Latin ones in the same order.
const LOOKALIKES = 'АВЕЅІКМНОРСТУХаеѕіјкорсухΑΒΕΖΗΙΚΜΝΟΡΤΥΧον';
const LATIN = 'ABESIKMHOPCTYXaesijkopcyxABEZHIKMNOPTYXov';

const DASHES = /[-‐-―−─~=]+/g;
const ARROWS = /-*[>»›→⇒⇨⇢⟶⟹↦➔➙➛➜➝➞➡⮕▶►]+/g;
const BRACKETS = /[([{]([^()[\]{}]*)[)\]}]/g;
/** What web sites print after an order, and the retreat that a postal player adds to one. */
const REPORTED_OUTCOME = /\(?\b(?:attack strength|support (?:cut|failed)|valid support|if dislodged)\b.*/;
const WORD = /[\p{L}]+|[->+]/gu;

/** Lower-case words, with "-" for any dash and ">" for any arrow. Numbers and asides are left out. */
export function wordsOf(text: string): string[] {
  const plain = withoutAsides(withoutAsides(tidy(text)));
  return (plain.match(WORD) ?? []).flatMap(unglued);
}

function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b-\u200d\ufeff]/g, '')
    .replace(/[\u0370-\u04ff]/g, (letter) => LATIN[LOOKALIKES.indexOf(letter)] ?? letter)
    .replace(/\p{M}|[\u00c0-\u024f\uff01-\uff5e]/gu, foldName)
    .toLowerCase()
    .replace(/['’`]/g, '')
    .replace(/([a-z])0|0(?=[a-z])/g, '$1o')
    .replace(/^\s*(?:[sfw]\d{2,4}[mra]?\b|\(?[a-z]\)(?=\s+[af]\b)|\d+(?:st|nd|rd|th)\b)/, '')
    .replace(/&gt;/g, '>')
    .replace(DASHES, '-')
    .replace(/<-(?!>)|←/g, ' from ')
    .replace(ARROWS, '>')
    .replace(/\b(?:[a-z]\.){1,3}[a-z]\b\.?/g, initials)
    .replace(/\ba[-/]h\b/g, 'austrian')
    .replace(/\b([nsew])(?:orth|outh|ast|est|th)?(?:ern)?[\s.-]*(?:coast|cst)\b/g, ' $1c ')
    .replace(/\b([nse])\/c\b/g, ' $1c ')
    .replace(/\(c([nse])\)/g, ' $1c ')
    .replace(/\$/g, ' s ')
    .replace(REPORTED_OUTCOME, '')
    .replace(/\b(?:(?:s|sup|supported) by|with support)\b/, 'aided')
    .replace(/\b(cuts?) (?:the )?support(?: from)?\b/, '$1')
    .replace(/\ba (?:new )?unit\b/, 'unit')
    .replace(/\b(?:do not use|dont use|no|skip)\s+(?:a\s+)?builds?\b/, 'waive')
    .replace(/\b(?:no move|does not move|stays put)\b(?!\s*(?:to|[->]))/, 'holds')
    .replace(/\b(?:(?:via|by|over)\s+land|(?:no|not via|not by|without)\s+convoy)\b/, '')
    .replace(/\b(?:via|by)\s+sea\b/, 'via convoy');
}

/** "M.A.O." and "s.c." are words; "S.A.Par" is not. */
function initials(dotted: string): string {
  const word = dotted.replaceAll('.', '');
  return KNOWN_NAMES.has(word) || KEYWORDS.has(word) ? ` ${word} ` : dotted;
}

/** Brackets hold part of the order in "A(Par) (S) [G] F(Spa(sc))", but an aside in "(bounced, 1:1)". */
function withoutAsides(text: string): string {
  return text.replace(BRACKETS, (_, inside: string, offset: number) => {
    const words = inside.match(WORD) ?? [];
    const earlier = text.slice(0, offset).match(WORD) ?? [];
    const before = earlier.at(-1);
    const [first = ''] = words;
    const followsName = before !== undefined && !KEYWORDS.has(before) && before !== '-';
    if (words.length === 1 && NATION_LETTERS.has(first) && !followsName)
      return ` ${NATION_LETTERS.get(first)} `;
    return belongsToOrder(words, earlier) ? ` ${inside} ` : ' ';
  });
}

const IN_ORDERS = new Set([
  'coast',
  'hold',
  'support',
  'convoy',
  'retreat',
  'disband',
  'build',
  'type',
  'nation',
]);
const BEFORE_UNITS = new Set(['type', 'nation', 'support', 'convoy', 'to', 'dash', 'build', 'disband']);

const ACTIONS = new Set(['hold', 'to', 'dash', 'support', 'convoy', 'retreat', 'disband', 'build']);

function belongsToOrder(words: readonly string[], earlier: readonly string[]): boolean {
  const kindOf = (word: string): string => KEYWORDS.get(word)?.kind ?? '';
  const [first = '', second = ''] = words;
  const before = earlier.at(-1);
  const kind = kindOf(first);
  if (['via', 'condition', 'or', 'aided'].includes(kind)) return true;
  if (first === 'no' && KNOWN_NAMES.has(second)) return true;
  if (ACTIONS.has(kind) && !earlier.some((word) => ACTIONS.has(kindOf(word)))) return true;
  // After the unit that is helped, (E) and (R) say whose it is.
  const isHelped = earlier.some((word) => kindOf(word) === 'support' || kindOf(word) === 'convoy');
  if (isHelped && words.length === 1 && NATION_LETTERS.has(first) && !before?.startsWith('bul')) return false;
  if (words.length === 1 && (IN_ORDERS.has(kind) || /^(?:[ne]|ec|north|south|east)$/.test(first)))
    return true;
  const beforeKind = before === undefined ? undefined : KEYWORDS.get(before)?.kind;
  if (beforeKind === 'type' || beforeKind === 'to' || beforeKind === 'dash') return kind === '';
  const opensUnit = before === undefined || BEFORE_UNITS.has(beforeKind ?? '');
  return opensUnit && (kind === 'type' || startsAName(first));
}

const JOINING_WORDS = new Set(
  'a f s c h r to nc sc ec army fleet hold holds support supports build'.split(' '),
);
const LONGEST_GLUED = 40;

/** Parts "APar" and "StPnc", but leaves alone whatever could be one name. */
function unglued(word: string): string[] {
  if (word.length < 4 || word.length > LONGEST_GLUED || KEYWORDS.has(word) || startsAName(word))
    return [word];
  return partsOf(word, null, 7) ?? [word];
}

function partsOf(rest: string, previous: string | null, partsLeft: number): string[] | null {
  if (rest === '') return previous?.length === 1 && previous !== 'h' ? null : [];
  if (partsLeft === 0) return null;
  const followsName = previous !== null && !JOINING_WORDS.has(previous);
  for (let length = rest.length; length > 0; length--) {
    const part = rest.slice(0, length);
    const isName = length > 2 && !followsName && KNOWN_NAMES.has(part);
    const isJoin = JOINING_WORDS.has(part) && (followsName || /^(?:a|f|army|fleet|build)$/.test(part));
    const others = isName || isJoin ? partsOf(rest.slice(length), part, partsLeft - 1) : null;
    if (others) return [part, ...others];
  }
  return null;
}
