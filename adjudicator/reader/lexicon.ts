import { PROVINCES, type ProvinceId } from '../../diplomacy/map/provinces.ts';
import { foldName } from '../../diplomacy/names.ts';
import { ENGLISH_ORDERS } from '../languages/english.ts';
import { vocabularyFor } from '../languages/vocabularies.ts';
import type { LineWords, Rewriting, Vocabulary } from '../languages/vocabulary.ts';
import { type Notation, notationFor } from '../notation.ts';
import { entriesOf, type Keyword, keywordsOf, wordsIn } from './keywords.ts';

export interface Name {
  readonly province: ProvinceId;
  /** Its words, without links such as "of". */
  readonly words: readonly string[];
  /** Its words run together. */
  readonly letters: string;
  /** The abbreviation or the full name, as the map has them. */
  readonly isOwn: boolean;
}

/** A language's vocabulary laid over the English one, in the tables that the reader looks in. */
export interface Lexicon {
  readonly notation: Notation;
  readonly names: readonly Name[];
  /** By letters alone: "gulflyon". */
  readonly knownNames: ReadonlyMap<string, readonly ProvinceId[]>;
  /** The province for which Topboard itself writes each abbreviation. */
  readonly abbreviations: ReadonlyMap<string, ProvinceId>;
  /** Short forms after which a dash is a move, and never part of a name. English has "Mid-Atl", and so has none. */
  readonly wholeBeforeDash: ReadonlySet<string>;
  readonly linksInNames: ReadonlySet<string>;
  readonly seaBefore: ReadonlySet<string>;
  readonly seaAfter: ReadonlySet<string>;
  readonly keywords: ReadonlyMap<string, Keyword>;
  readonly prepositions: ReadonlyMap<string, 'to' | 'from'>;
  readonly compass: ReadonlyMap<string, string>;
  readonly oftenMisspelt: readonly string[];
  readonly glued: ReadonlySet<string>;
  readonly spellings: readonly Rewriting[];
  readonly phrases: readonly Rewriting[];
  readonly patterns: Readonly<
    Record<
      | 'join'
      | 'gap'
      | 'each'
      | 'unitFirst'
      | 'holdLast'
      | 'sharedVerb'
      | 'mutualSupport'
      | 'severalOfAType'
      | 'none',
      RegExp
    >
  >;
}

const LEXICONS = new Map<Vocabulary, Lexicon>();

export function lexiconFor(language: string | undefined): Lexicon {
  const vocabulary = vocabularyFor(language);
  const lexicon = LEXICONS.get(vocabulary) ?? compile(vocabulary);
  LEXICONS.set(vocabulary, lexicon);
  return lexicon;
}

function compile(own: Vocabulary): Lexicon {
  // Where the two clash, the later one wins.
  const layers = [...new Set([ENGLISH_ORDERS, own])];
  const words = (list: (vocabulary: Vocabulary) => string): Set<string> =>
    new Set(layers.map(list).flatMap(wordsIn));
  const links = words(({ linksInNames }) => linksInNames);
  const notation = notationFor(own.language);
  const ownShortForms = [
    ...namesIn(own, links).map(({ letters }) => letters),
    ...Object.keys(own.doubleMeanings),
  ];
  return {
    notation,
    names: layers.flatMap((layer) => namesIn(layer, links)),
    knownNames: new Map(
      layers.flatMap((layer) => [
        ...namesIn(layer, links).map(({ letters, province }): [string, readonly ProvinceId[]] => [
          letters,
          [province],
        ]),
        ...Object.entries(layer.doubleMeanings),
      ]),
    ),
    abbreviations: new Map(PROVINCES.map(({ id }) => [notation.place(id).toLowerCase(), id])),
    wholeBeforeDash: new Set(own === ENGLISH_ORDERS ? [] : ownShortForms.filter(({ length }) => length <= 3)),
    linksInNames: links,
    seaBefore: words(({ sea }) => sea.before),
    seaAfter: words(({ sea }) => sea.after),
    keywords: new Map(layers.flatMap(keywordsOf)),
    prepositions: new Map(entriesOf(own.prepositions, (kind) => kind)),
    compass: new Map(layers.flatMap(({ compass }) => entriesOf(compass, (coast) => coast))),
    oftenMisspelt: [...words(({ oftenMisspelt }) => oftenMisspelt)],
    glued: words(({ glued }) => glued),
    spellings: own.spellings,
    phrases: [...layers].reverse().flatMap(({ phrases }) => phrases),
    patterns: patternsOf(layers.map(({ lineWords }) => lineWords)),
  };
}

function namesIn({ language, otherNames }: Vocabulary, links: ReadonlySet<string>): Name[] {
  const notation = notationFor(language);
  const unmistakable = notationFor(language, { unmistakable: true });
  return PROVINCES.flatMap(({ id }) => {
    const own = [notation.place(id), notation.name(id).replace('’', ' ')].map(foldName);
    const others = [unmistakable.place(id).toLowerCase(), ...(otherNames[id]?.split(', ') ?? [])];
    return [...new Set([...own, ...others])].map((text) => {
      const words = text.split(' ').filter((word) => !links.has(word));
      return { province: id, words, letters: words.join(''), isOwn: own.includes(text) };
    });
  });
}

function patternsOf(layers: readonly LineWords[]): Lexicon['patterns'] {
  const any = (part: keyof LineWords): string => `(?:${layers.map((words) => words[part]).join('|')})`;
  const and = any('and');
  return {
    join: new RegExp(String.raw`\s*(?:[,&]|\s(?:${and}|\+)\s)\s*(?:${and}\s)?`, 'i'),
    gap: new RegExp(String.raw`\s(?:${and}|&|/)\s|[\s/]`, 'gi'),
    each: new RegExp(String.raw`\b${any('each')}\s+`, 'i'),
    unitFirst: new RegExp(String.raw`^${any('unit')}[\s(]`, 'i'),
    holdLast: new RegExp(String.raw`\s${any('hold')}$`, 'i'),
    sharedVerb: new RegExp(String.raw`^(.+?)(\s+(?:${any('each')}\s+)?${any('shared')}(?:\s.*)?)$`, 'i'),
    mutualSupport: new RegExp(String.raw`^(.+)\s${any('mutualSupport')}\s(.+)$`, 'i'),
    severalOfAType: new RegExp(String.raw`\b(?:(${any('armies')})|${any('fleets')})\b`, 'i'),
    none: new RegExp(String.raw`^\s*${any('none')}\s*$`, 'i'),
  };
}
