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
}

export function powersOf(variant: Variant): Power[] {
  return variant.sides.map((side) => side.id);
}

export function sideOf(variant: Variant, power: Power): Side | undefined {
  return variant.sides.find((side) => side.id === power);
}

export function powerName(variant: Variant, power: Power): string {
  return sideOf(variant, power)?.name ?? power;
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
