import { PROVINCES } from './map/provinces.ts';
import { VARIANTS } from './variants.ts';

/** What `named` may be given, and so what `npm run words` puts in each catalogue. */
export const KNOWN_NAMES: readonly string[] = [
  ...VARIANTS.flatMap((variant) => [variant, ...variant.sides, ...(variant.pairing?.countries ?? [])]),
  ...PROVINCES,
].map(({ name }) => name);
