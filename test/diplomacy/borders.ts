import { neighbours } from '../../diplomacy/map/borders.ts';
import { PROVINCES } from '../../diplomacy/map/provinces.ts';

/** Every pair of provinces that touch, once each. */
export const BORDERS = PROVINCES.flatMap(({ id }) =>
  neighbours(id)
    .filter((other) => id < other)
    .map((other) => [id, other]),
);
