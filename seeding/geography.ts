import { STANDARD } from '../diplomacy/standard.ts';
import type { Variant } from '../diplomacy/variant.ts';
import type { Geography } from './request.ts';

const STANDARD_GEOGRAPHY: Geography = {
  west: ['england', 'france', 'germany'],
  // Those who contest a province in the first year or two.
  neighbours: [
    ['england', 'france'],
    ['england', 'germany'],
    ['england', 'russia'],
    ['france', 'germany'],
    ['france', 'italy'],
    ['germany', 'russia'],
    ['austria', 'italy'],
    ['austria', 'russia'],
    ['austria', 'turkey'],
    ['italy', 'turkey'],
    ['russia', 'turkey'],
  ],
};

/** We know who faces whom on the standard map only. */
export function geographyOf(variant: Variant): Geography | undefined {
  return variant.id === STANDARD.id ? STANDARD_GEOGRAPHY : undefined;
}
