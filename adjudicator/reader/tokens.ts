import { provinceAt } from '../../diplomacy/map/provinces.ts';
import { type Keyword, MOVE_IDIOMS, misspeltKeyword, NATION_LETTERS } from './keywords.ts';
import type { Lexicon } from './lexicon.ts';
import { type Candidate, candidatesFor } from './places.ts';
import { wordsOf } from './words.ts';

/** Words that stand where a province should. With no candidates, they are like no province's name. */
export interface Place {
  readonly kind: 'place';
  readonly written: string;
  readonly candidates: readonly Candidate[];
  /** Whether it is an established name for one province. */
  readonly isExact: boolean;
  readonly coast: string | null;
}

export type Token = Keyword | Place;

/** The kinds of token that describe a unit. */
export const UNIT_PARTS: ReadonlySet<Token['kind']> = new Set(['nation', 'type', 'place', 'coast']);

const MOST_WORDS_IN_NAME = 5;
const VERBS = new Set(['hold', 'support', 'convoy', 'retreat']);

export function tokensOf(text: string, lexicon: Lexicon): Token[] {
  const words = wordsOf(text, lexicon);
  const tokens: Token[] = [];
  for (let index = 0; index < words.length; ) {
    const long = longName(words, index, lexicon);
    const token = long?.place ?? tokenFor(words.slice(index), tokens, lexicon);
    index += long?.length ?? 1;
    const isBeforeRetreat = tokens.length < 4 && lexicon.keywords.get(words[index] ?? '')?.kind === 'retreat';
    if (token.kind === 'aided') return [...withCoastsAttached(tokens), token];
    if (token.kind === 'remark' && tokens.some(isPlace) && !isBeforeRetreat) {
      // As in "Mar S Par - Bur -> resolved".
      if (tokens.filter(isPlace).length > 1 && isArrow(tokens.at(-1))) tokens.pop();
      break;
    }
    if (token.kind !== 'filler' && token.kind !== 'remark') tokens.push(token);
  }
  return withCoastsAttached(tokens.map(englandOrChannel));
}

export function isPlace(token: Token | undefined): token is Place {
  return token?.kind === 'place';
}

export function isArrow(token: Token | undefined): boolean {
  return token?.kind === 'to' || token?.kind === 'dash';
}

function placeFor(words: readonly string[], lexicon: Lexicon): Place {
  const isExact = lexicon.knownNames.get(words.join(''))?.length === 1;
  return {
    kind: 'place',
    written: words.join(' '),
    candidates: candidatesFor(words, lexicon),
    isExact,
    coast: null,
  };
}

/** The longest name of several words that starts here: "gulf of lyon", "mid - atlantic". */
function longName(
  words: readonly string[],
  start: number,
  lexicon: Lexicon,
): { place: Place; length: number } | null {
  const parts: string[] = [];
  let longest = null;
  for (const [offset, word] of words.slice(start, start + MOST_WORDS_IN_NAME).entries()) {
    if (word === '-' && lexicon.wholeBeforeDash.has(parts.at(-1) ?? '')) break;
    if (offset > 0 && (word === '-' || lexicon.linksInNames.has(word))) continue;
    // "Gulf of B" is the one name with a keyword in it.
    if (lexicon.keywords.has(word) && !(word === 'b' && words[start + offset - 1] === 'of')) break;
    parts.push(word);
    const place = parts.length > 1 ? placeFor(parts, lexicon) : null;
    if (place?.candidates.length) longest = { place, length: offset + 1 };
  }
  return longest;
}

function tokenFor(words: readonly string[], earlier: readonly Token[], lexicon: Lexicon): Token {
  const [word = '', next, afterNext] = words;
  const previous = earlier.at(-1);
  const nextKind = next === undefined ? 'end' : (lexicon.keywords.get(next)?.kind ?? 'place');
  if (isCoast(word, previous, nextKind, lexicon) || opensCoast(word, next))
    return { kind: 'coast', coast: lexicon.compass.get(word) ?? '' };
  const preposition = prepositionAt(words, earlier, lexicon);
  if (preposition) return preposition;
  const opensUnit = previous === undefined || previous.kind === 'support' || previous.kind === 'convoy';
  const namesUnit = nextKind === 'type' && afterNext !== undefined && !lexicon.keywords.has(afterNext);
  const isBeforeUnit = nextKind === 'type' || nextKind === 'place';
  const letter = NATION_LETTERS.get(word);
  if (letter && opensUnit && nextKind === 'type' && (previous || word !== 'r'))
    return { kind: 'nation', power: letter };
  const isEnglish = word === 'english' ? isBeforeUnit : word === 'eng' && namesUnit;
  if (isEnglish && opensUnit) return { kind: 'nation', power: 'england' };
  if (word === 'it') return isBeforeUnit ? { kind: 'nation', power: 'italy' } : { kind: 'filler' };
  if (word === 'no' && next !== undefined) return { kind: 'condition' };
  if (isBeforeUnit && isPlace(previous) && /^defends?$/.test(word)) return { kind: 'support' };
  if (MOVE_IDIOMS.has(word) && next !== undefined && namesUnitAlone(earlier)) return { kind: 'to' };
  if (
    (word === 'con' || word === 't') &&
    isPlace(previous) &&
    (namesUnit || nextKind === 'place') &&
    isAtSea(previous)
  )
    return { kind: 'convoy' };
  if (word === 'st' && isPlace(previous) && nextKind === 'end') return { kind: 'hold' };
  return lexicon.keywords.get(word) ?? placeOrKeyword(word, lexicon);
}

/** "En" is a move in "A Par en Bou", and means nothing in "Construit en Bre". Null for any other word. */
function prepositionAt(
  [word = '', ...later]: readonly string[],
  earlier: readonly Token[],
  lexicon: Lexicon,
): Token | null {
  const kind = lexicon.prepositions.get(word);
  if (!kind) return null;
  const previous = earlier.findLast((token) => token.kind !== 'coast');
  const sinceVerb = earlier.slice(earlier.map(isHelp).lastIndexOf(true) + 1);
  if (kind === 'from') return { kind: isPlace(previous) && sinceVerb.some(isArrow) ? 'from' : 'filler' };
  const laterKinds = later.map((each) => lexicon.keywords.get(each)?.kind ?? 'place');
  const leadsOn =
    isPlace(previous) && laterKinds.some((each) => each !== 'filler') && !VERBS.has(laterKinds[0] ?? '');
  if (lexicon.keywords.get(word)?.kind !== 'type') return { kind: leadsOn ? 'to' : 'filler' };
  // French "a" is an army, or "à" without its accent.
  if (['type', 'to', 'retreat'].includes(previous?.kind ?? '')) return { kind: 'filler' };
  const startsAnOrder = laterKinds.some((each) => ['hold', 'to', 'dash', 'support'].includes(each));
  return leadsOn && namesUnitAlone(sinceVerb) && !startsAnOrder ? { kind: 'to' } : null;
}

function isHelp({ kind }: Token): boolean {
  return kind === 'support' || kind === 'convoy';
}

/** After Spain, "S" is the south coast in "F Spa S - Mar" but a support in "F Spa S F Mar". */
function isCoast(word: string, previous: Token | undefined, nextKind: string, lexicon: Lexicon): boolean {
  if (!lexicon.compass.has(word) || !isPlace(previous)) return false;
  if (!previous.candidates.some(({ province }) => provinceAt(province).coasts.length > 0)) return false;
  return word !== 's' || !['type', 'nation', 'place', 'filler'].includes(nextKind);
}

/** "South Spain". A lone S is left alone, as it is more often a support. */
function opensCoast(word: string, next: string | undefined): boolean {
  return /^(?:n|north|south|east)$/.test(word) && /^(?:spa|bul|stp)/.test(next ?? '');
}

function namesUnitAlone(tokens: readonly Token[]): boolean {
  return (
    tokens.filter(isPlace).length === 1 && tokens.every(({ kind }) => UNIT_PARTS.has(kind) || kind === 'to')
  );
}

/** "Eng" is a nationality where a unit with its own action follows, as in "Bur S Eng Nth - Bel". */
function englandOrChannel(token: Token, index: number, tokens: readonly Token[]): Token {
  if (!isPlace(token) || token.written !== 'eng') return token;
  const opensUnit = index === 0 || ['support', 'convoy'].includes(tokens[index - 1]?.kind ?? '');
  const acts = ['to', 'dash', 'hold', 'support', 'convoy'].includes(tokens[index + 2]?.kind ?? '');
  return opensUnit && isPlace(tokens[index + 1]) && acts ? { kind: 'nation', power: 'england' } : token;
}

function isAtSea({ candidates }: Place): boolean {
  return candidates.some(({ province }) => provinceAt(province).kind === 'sea');
}

function placeOrKeyword(word: string, lexicon: Lexicon): Token {
  const place = placeFor([word], lexicon);
  const distance = Math.min(...place.candidates.map((candidate) => candidate.distance));
  return (
    (distance > 0 && lexicon.keywords.get(misspeltKeyword(word, distance, lexicon.oftenMisspelt))) || place
  );
}

/** A coast belongs to the place just before it, or else to the one just after: "south coast of Spain". */
function withCoastsAttached(tokens: readonly Token[]): Token[] {
  const attached = [...tokens];
  for (const [index, token] of tokens.entries()) {
    if (token.kind !== 'coast') continue;
    const isHyphenated = tokens[index - 1]?.kind === 'dash' && !isPlace(tokens[index + 1]);
    const owner = [index - (isHyphenated ? 2 : 1), index + 1].find((at) => isPlace(tokens[at])) ?? -1;
    const place = tokens[owner];
    if (!isPlace(place)) continue;
    attached[owner] = { ...place, coast: token.coast };
    attached[index] = { kind: 'filler' };
    if (isHyphenated) attached[index - 1] = { kind: 'filler' };
  }
  return attached.filter(({ kind }) => kind !== 'filler');
}
