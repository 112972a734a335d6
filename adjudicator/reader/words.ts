import { foldName } from '../../diplomacy/names.ts';
import type { Rewriting } from '../languages/vocabulary.ts';
import { NATION_LETTERS } from './keywords.ts';
import type { Lexicon } from './lexicon.ts';
import { startsAName } from './places.ts';

// Cyrillic and Greek letters that look like Latin ones, and the Latin ones in the same order.
const LOOKALIKES = 'АВЕЅІКМНОРСТУХаеѕіјкорсухΑΒΕΖΗΙΚΜΝΟΡΤΥΧον';
const LATIN = 'ABESIKMHOPCTYXaesijkopcyxABEZHIKMNOPTYXov';

const DASHES = /[-‐-―−─~=]+/g;
const ARROWS = /-*[>»›→⇒⇨⇢⟶⟹↦➔➙➛➜➝➞➡⮕▶►]+/g;
const BRACKETS = /[([{]([^()[\]{}]*)[)\]}]/g;

const WORD = /[\p{L}]+|[->+]/gu;

/** Lower-case words, with "-" for any dash and ">" for any arrow. Numbers and asides are left out. */
export function wordsOf(text: string, lexicon: Lexicon): string[] {
  const plain = withoutAsides(withoutAsides(tidy(text, lexicon), lexicon), lexicon);
  return (plain.match(WORD) ?? []).flatMap((word) => unglued(word, lexicon));
}

function tidy(text: string, lexicon: Lexicon): string {
  const typed = lexicon.spellings.length > 0 ? rewritten(text.normalize(), lexicon.spellings) : text;
  const plain = typed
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
    .replace(/\b(?:[a-z]\.){1,3}[a-z]\b\.?/g, (dotted) => initials(dotted, lexicon));
  return rewritten(plain, lexicon.phrases);
}

function rewritten(text: string, rewritings: readonly Rewriting[]): string {
  return rewritings.reduce((soFar, [pattern, replacement]) => soFar.replace(pattern, replacement), text);
}

/** "M.A.O." and "s.c." are words; "S.A.Par" is not. */
function initials(dotted: string, lexicon: Lexicon): string {
  const word = dotted.replaceAll('.', '');
  return lexicon.knownNames.has(word) || lexicon.keywords.has(word) ? ` ${word} ` : dotted;
}

/** Brackets hold part of the order in "A(Par) (S) [G] F(Spa(sc))", but an aside in "(bounced, 1:1)". */
function withoutAsides(text: string, lexicon: Lexicon): string {
  return text.replace(BRACKETS, (_, inside: string, offset: number) => {
    const words = inside.match(WORD) ?? [];
    const earlier = text.slice(0, offset).match(WORD) ?? [];
    const before = earlier.at(-1);
    const [first = ''] = words;
    const followsName = before !== undefined && !lexicon.keywords.has(before) && before !== '-';
    if (words.length === 1 && NATION_LETTERS.has(first) && !followsName)
      return ` ${NATION_LETTERS.get(first)} `;
    return belongsToOrder(words, earlier, lexicon) ? ` ${inside} ` : ' ';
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

function belongsToOrder(words: readonly string[], earlier: readonly string[], lexicon: Lexicon): boolean {
  const kindOf = (word: string): string => lexicon.keywords.get(word)?.kind ?? '';
  const [first = '', second = ''] = words;
  const before = earlier.at(-1);
  const kind = kindOf(first);
  const isCompass = ['nc', 'sc', 'ec'].includes(lexicon.compass.get(first) ?? '');
  if (['via', 'condition', 'or', 'aided'].includes(kind)) return true;
  if (first === 'no' && lexicon.knownNames.has(second)) return true;
  if (ACTIONS.has(kind) && !earlier.some((word) => ACTIONS.has(kindOf(word)))) return true;
  // After the unit that is helped, (E) and (R) say whose it is.
  const isHelped = earlier.some((word) => kindOf(word) === 'support' || kindOf(word) === 'convoy');
  if (isHelped && words.length === 1 && NATION_LETTERS.has(first) && !before?.startsWith('bul')) return false;
  if (words.length === 1 && (IN_ORDERS.has(kind) || isCompass)) return true;
  const beforeKind = before === undefined ? undefined : lexicon.keywords.get(before)?.kind;
  if (beforeKind === 'type' || beforeKind === 'to' || beforeKind === 'dash') return kind === '';
  const opensUnit = before === undefined || BEFORE_UNITS.has(beforeKind ?? '');
  return opensUnit && (kind === 'type' || startsAName(first, lexicon));
}

const LONGEST_GLUED = 40;

/** Parts "APar" and "StPnc", but leaves alone whatever could be one name. */
function unglued(word: string, lexicon: Lexicon): string[] {
  if (
    word.length < 4 ||
    word.length > LONGEST_GLUED ||
    lexicon.keywords.has(word) ||
    startsAName(word, lexicon)
  )
    return [word];
  return partsOf(word, null, 7, lexicon) ?? [word];
}

function partsOf(
  rest: string,
  previous: string | null,
  partsLeft: number,
  lexicon: Lexicon,
): string[] | null {
  if (rest === '') return previous?.length === 1 && previous !== 'h' ? null : [];
  if (partsLeft === 0) return null;
  const followsName = previous !== null && !lexicon.glued.has(previous);
  for (let length = rest.length; length > 0; length--) {
    const part = rest.slice(0, length);
    const isName = length > 2 && !followsName && lexicon.knownNames.has(part);
    const isJoin = lexicon.glued.has(part) && (followsName || /^(?:a|f|army|fleet|build)$/.test(part));
    const others = isName || isJoin ? partsOf(rest.slice(length), part, partsLeft - 1, lexicon) : null;
    if (others) return [part, ...others];
  }
  return null;
}
