import { allOf, type Message, named } from '../words/message.ts';
import { slugify } from './names.ts';

/** The id of a power (in other variants, a side), such as `france`. Its variant says which exist. */
export type Power = string;

export type ByPower<T> = Readonly<Record<Power, T>>;

export interface Side {
  readonly id: Power;
  readonly name: string;
  /** Unique within the variant, for preference lists and chart labels. */
  readonly letter: string;
  /** The customary colour, as `#rrggbb`. */
  readonly colour: string;
  /** Centres at the start, where we know them. */
  readonly homeCentres: number | null;
}

/** Wins that no count shows, so that the director must confirm them. */
interface ConfirmedWin {
  /** More than 1 allows a joint win. */
  readonly mostWinners: number;
  /** If set, a lone winner has this many centres, and more than anyone else. */
  readonly leastCentres: number | null;
  /** The sides that can win alone in this way, or null for all of them. */
  readonly alone: readonly Power[] | null;
  /** In sentences, for whoever confirms the win. */
  readonly conditions: Message;
}

/** Each of `sides` also plays one of `countries`. A pair's centres are counted together, under the side. */
interface Pairing {
  readonly sides: readonly Power[];
  readonly countries: readonly { readonly id: string; readonly name: string }[];
}

/** After each even year the players score, then move on to other countries. */
interface RotationRule {
  readonly places: number;
  readonly winningLead: number;
}

export interface Variant {
  readonly id: string;
  readonly name: string;
  readonly sides: readonly Side[];
  readonly centreTotal: number;
  /** The count that wins outright, or null where no count does. */
  readonly winningCount: number | null;
  readonly firstYear: number;
  /** The first year that ends with a count of centres. */
  readonly firstCountYear: number;
  readonly yearsBetweenCounts: number;
  readonly confirmedWin?: ConfirmedWin;
  readonly pairing?: Pairing;
  readonly rotation?: RotationRule;
}

/** The seven customary colours, then others that stand apart from them. */
export const SIDE_COLOURS = {
  red: '#c8402f',
  navy: '#34479e',
  sky: '#4fa8dc',
  charcoal: '#55504b',
  green: '#3f9552',
  violet: '#a07cc0',
  yellow: '#e2b323',
  orange: '#e07b28',
  teal: '#1f8f8a',
  pink: '#de7fa8',
  brown: '#8a5a2b',
  lime: '#9ab82e',
  plum: '#7a2a66',
  slate: '#8793a3',
  forest: '#1f5132',
  sand: '#c4a57b',
} as const;

/** "The Known World" gives `known-world`. May be empty. */
export function idFromName(name: string): string {
  return slugify(name).replace(/^the-/, '');
}

/** A year as people shorten it: 9 is 1909. Any other number is left as it is. */
export function fullYear(typed: number, { firstYear }: Variant): number {
  if (!Number.isInteger(typed) || typed < 1 || typed > 99) return typed;
  const year = firstYear - (firstYear % 100) + typed;
  return year < firstYear ? year + 100 : year;
}

export function powersOf(variant: Variant): Power[] {
  return variant.sides.map((side) => side.id);
}

export function sideOf(variant: Variant, power: Power): Side | undefined {
  return variant.sides.find((side) => side.id === power);
}

export function powerName(variant: Variant, power: Power): Message {
  return named(sideOf(variant, power)?.name ?? power);
}

export function byPower<T>(variant: Variant, valueFor: (power: Power) => T): ByPower<T> {
  return Object.fromEntries(variant.sides.map((side) => [side.id, valueFor(side.id)]));
}

/** Centres once owned are never neutral again, so a board's total cannot be lower than this. */
export function homeCentreTotal(variant: Variant): number {
  return variant.sides.reduce((total, side) => total + (side.homeCentres ?? 0), 0);
}

/** The years that end with a count, up to and including `lastYear`. */
export function countYears(variant: Variant, lastYear: number): number[] {
  const years: number[] = [];
  for (let year = variant.firstCountYear; year <= lastYear; year += variant.yearsBetweenCounts) {
    years.push(year);
  }
  return years;
}

export function isCountYear({ firstCountYear, yearsBetweenCounts }: Variant, year: number): boolean {
  return year >= firstCountYear && (year - firstCountYear) % yearsBetweenCounts === 0;
}

/** "Austria and Cherokee", or the side's name alone where it has no second country. */
export function pairName(variant: Variant, power: Power, pairedWith: string | null): Message {
  const second = variant.pairing?.countries.find(({ id }) => id === pairedWith);
  return second ? allOf([powerName(variant, power), named(second.name)]) : powerName(variant, power);
}

/** The variant with only the sides that get a player. Where players rotate, the last chair stays empty. */
export function asSeated(variant: Variant): Variant {
  return variant.rotation ? { ...variant, sides: variant.sides.slice(0, -1) } : variant;
}
