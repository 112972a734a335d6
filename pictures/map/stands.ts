import type { Location } from '../../diplomacy/map/provinces.ts';
import type { Stand } from './outline.ts';
import { OUTLINES } from './outlines.generated.ts';

const STANDS = new Map(OUTLINES.flatMap(({ stands }) => Object.entries(stands)));

export function standAt(location: Location): Stand {
  const stand = STANDS.get(location);
  if (!stand) throw new Error(`The map has no place for a unit at ${location}`);
  return stand;
}
