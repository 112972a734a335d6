import type { Variant } from './variant.ts';
import { powersOf } from './variant.ts';

export const STANDARD: Variant = {
  id: 'standard',
  name: 'Standard',
  sides: [
    { id: 'austria', name: 'Austria', letter: 'A', colour: '#c8402f', homeCentres: 3 },
    { id: 'england', name: 'England', letter: 'E', colour: '#34479e', homeCentres: 3 },
    { id: 'france', name: 'France', letter: 'F', colour: '#4fa8dc', homeCentres: 3 },
    { id: 'germany', name: 'Germany', letter: 'G', colour: '#55504b', homeCentres: 3 },
    { id: 'italy', name: 'Italy', letter: 'I', colour: '#3f9552', homeCentres: 3 },
    { id: 'russia', name: 'Russia', letter: 'R', colour: '#a07cc0', homeCentres: 4 },
    { id: 'turkey', name: 'Turkey', letter: 'T', colour: '#e2b323', homeCentres: 3 },
  ],
  centreTotal: 34,
  winningCount: 18,
  firstYear: 1901,
  firstCountYear: 1901,
  yearsBetweenCounts: 1,
};

/** The usual seven powers and 34 centres, so that the standard map's provinces can be taken for granted. */
export function isOnStandardMap(variant: Variant): boolean {
  return (
    variant.centreTotal === STANDARD.centreTotal && powersOf(variant).join() === powersOf(STANDARD).join()
  );
}
