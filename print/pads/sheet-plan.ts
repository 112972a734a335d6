// Which turn goes where on a compact order sheet.
import { paged } from '../box.ts';
import type { Pad, Turn } from './pad.ts';

export const ACROSS = 3;
export const DOWN = 3;
const PLACES = ACROSS * DOWN;

/** Most games with no last year are over by then, and undated sheets serve the rest. */
const OPEN_ENDED_PAGES = 2;

/** One turn; both turns of the opening year, which need few lines; or none, for spare boxes. */
export type Place = readonly Turn[];

/** Every page has spare boxes, but for the first years from the opening, when powers are still small. */
export function planSheet({ turns, opensSmall, isOpenEnded }: Pad): Place[][] {
  const places = opensSmall ? [turns.slice(0, 2), ...turns.slice(2).map(alone)] : turns.map(alone);
  const onFirst = opensSmall ? PLACES : PLACES - 1;
  const later = places.length > onFirst ? paged(places.slice(onFirst), PLACES - 1) : [];
  return [places.slice(0, onFirst), ...later]
    .slice(0, isOpenEnded ? OPEN_ENDED_PAGES : undefined)
    .map((page) => Array.from({ length: PLACES }, (_, index) => page[index] ?? []));
}

function alone(turn: Turn): Place {
  return [turn];
}
