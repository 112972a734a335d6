import { foldName } from '../../diplomacy/names.ts';
import { isOnStandardMap, STANDARD } from '../../diplomacy/standard.ts';
import { type ByPower, type Power, powersOf, sideOf, type Variant } from '../../diplomacy/variant.ts';

/** As DipTV's JSON writes a power, which is in English whatever the reader's language. */
export function diptvName(variant: Variant, power: Power): string {
  const name = sideOf(variant, power)?.name ?? power;
  return isOnStandardMap(variant) && power === 'austria' ? 'Austria-Hungary' : name;
}

const POWERS_BY_NAME = new Map(
  powersOf(STANDARD).flatMap((power): [string, Power][] => [
    [power, power],
    [foldName(diptvName(STANDARD, power)), power],
  ]),
);

export function powerCalled(name: string): Power | undefined {
  return POWERS_BY_NAME.get(foldName(name));
}

/** Names that are no power must have been refused already. */
export function keyedByPower<T>(byName: Readonly<Record<string, T>>): ByPower<T> {
  return Object.fromEntries(
    Object.entries(byName).map(([name, value]) => [powerCalled(name) ?? name, value]),
  );
}
