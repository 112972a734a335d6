import type { Coast, ProvinceId } from '../../diplomacy/map/provinces.ts';
import type { UnitType } from '../../diplomacy/map/unit.ts';
import type { Power } from '../../diplomacy/variant.ts';

export type KeywordKind =
  | 'hold'
  | 'to'
  | 'dash'
  | 'support'
  | 'convoy'
  | 'retreat'
  | 'disband'
  | 'build'
  | 'waive'
  | 'from'
  | 'via'
  | 'or'
  | 'all'
  /** An order that depends on something else, or is taken back, is no order. */
  | 'condition'
  /** From here on the line names units that help, each of which needs an order of its own. */
  | 'aided'
  /** From here on the line reports a result or makes a remark. */
  | 'remark'
  | 'filler';

export type Rewriting = readonly [pattern: RegExp, replacement: string];

/** How Topboard writes orders. */
interface Writing {
  /** Only those that are not the province's id. */
  readonly abbreviations: Readonly<Record<ProvinceId, string>>;
  /** For a province whose abbreviation has a double meaning. */
  readonly unmistakable: Readonly<Record<ProvinceId, string>>;
  /** Short forms that players are told not to write. */
  readonly doubtful: readonly string[];
  /** Only those that are not the English name. */
  readonly names: Readonly<Record<ProvinceId, string>>;
  readonly coasts: Readonly<Record<Coast, string>>;
  /** In `build`, a star stands for the unit. */
  readonly signs: Readonly<
    Record<
      UnitType | 'hold' | 'support' | 'convoy' | 'retreat' | 'disband' | 'build' | 'waive' | 'viaConvoy',
      string
    >
  >;
}

/** Alternatives of a regular expression. They are matched in the line as it was typed, to part it into orders. */
export interface LineWords {
  readonly and: string;
  readonly each: string;
  readonly unit: string;
  readonly armies: string;
  readonly fleets: string;
  readonly hold: string;
  /** Verbs that several units may share. */
  readonly shared: string;
  readonly mutualSupport: string;
  /** An empty list of units or centres. */
  readonly none: string;
}

/**
 * The words of orders in one language. The reader adds English to it, wherever the two do not clash.
 * Lists are in lower case without accents, with spaces between words and commas between names.
 */
export interface Vocabulary {
  readonly language: string;
  readonly writing: Writing;
  readonly otherNames: Readonly<Record<ProvinceId, string>>;
  /** Short forms that only the position can settle. */
  readonly doubleMeanings: Readonly<Record<string, readonly ProvinceId[]>>;
  /** The small words in a name, such as "of". */
  readonly linksInNames: string;
  /** Words for "sea", which a writer may add to the name of one. */
  readonly sea: { readonly before: string; readonly after: string };
  readonly keywords: Readonly<Partial<Record<KeywordKind, string>>>;
  /** They mean "to" or "from" after a province, and elsewhere only say where a unit is. */
  readonly prepositions: { readonly to: string; readonly from: string };
  readonly types: Readonly<Record<UnitType, string>>;
  readonly nations: Readonly<Record<Power, string>>;
  /** By coast, including the west coast, which no province has. */
  readonly coasts: Readonly<Record<string, string>>;
  /** Words that name a coast only after a province that has two. */
  readonly compass: Readonly<Record<string, string>>;
  readonly oftenMisspelt: string;
  /** Keywords that may be written against a name, as in "APar". */
  readonly glued: string;
  /** Made while the text still has its capitals, accents and apostrophes. */
  readonly spellings: readonly Rewriting[];
  /** Made once it has none. */
  readonly phrases: readonly Rewriting[];
  readonly lineWords: LineWords;
}
