import { accept, type Checked, problem } from '../../diplomacy/problem.ts';
import { isSlug } from '../../diplomacy/wording.ts';
import {
  choiceFaults,
  type Faults,
  firstRefusal,
  firstRepeated,
  LIMITS,
  nameFaults,
  numberFaults,
  segmentFaults,
  textFaults,
  wholeNumberFaults,
  within,
} from '../validity/faults.ts';
import { pairKey } from '../validity/players.ts';
import { type Club, findPerson, type Person, SERIES_MEASURES, type Series } from './club.ts';

const MOST_EVENTS = 500;

/** A series may name a tournament that is not stored here: its table leaves that one out. */
export function checkClub(club: Club): Checked<Club> {
  return firstRefusal(clubFaults(club)) ?? accept(club);
}

function* clubFaults(club: Club): Faults {
  for (const [index, person] of club.people.entries()) {
    yield* within(`Person ${index + 1}`, `people.${index}`, personFaults(person));
  }
  yield* idFaults(club.people, 'people');
  for (const [first, second] of club.apart) {
    if (first !== second && findPerson(club, first) && findPerson(club, second)) continue;
    yield problem(
      'pair',
      'apart',
      'A pair to keep apart must be two of the club’s people. Remove that pair.',
    );
  }
  if (firstRepeated(club.apart.map(pairKey))) {
    yield problem('named-twice', 'apart', 'A pair to keep apart is listed twice. List it once.');
  }
  for (const [index, series] of club.series.entries()) {
    yield* within(`Series ${index + 1}`, `series.${index}`, seriesFaults(series));
  }
  yield* idFaults(club.series, 'series');
}

function* idFaults(items: readonly { readonly id: string }[], things: string): Faults {
  const id = firstRepeated(items.map((item) => item.id));
  if (id) yield problem('id-taken', things, `Two ${things} have the id “${id}”. Give each its own.`);
}

export function* personFaults({ id, name, wdrId }: Person): Faults {
  yield* segmentFaults(id, 'id', 'The id');
  yield* nameFaults(name, 'name', 'The name');
  yield* textFaults(wdrId, 'wdrId', 'The WDR id');
}

export function* seriesFaults({ id, name, tournaments, by, best, placePoints }: Series): Faults {
  yield* nameFaults(name, 'name', 'The name of the league');
  for (const slug of [id, ...tournaments]) {
    if (isSlug(slug) && slug.length <= LIMITS.slugLength) continue;
    const message = `“${slug}” cannot be part of an address. Use lower-case letters, digits and single hyphens.`;
    yield problem('slug', slug === id ? 'id' : 'tournaments', message);
  }
  yield* wholeNumberFaults(tournaments.length, 'tournaments', 'The number of events', 0, MOST_EVENTS);
  const repeated = firstRepeated(tournaments);
  if (repeated) yield problem('named-twice', 'tournaments', `“${repeated}” is listed twice. List it once.`);
  yield* choiceFaults(by, 'by', 'What the league adds up', SERIES_MEASURES);
  if (best !== null)
    yield* wholeNumberFaults(best, 'best', 'The number of events that count', 1, MOST_EVENTS);
  if (by === 'place' && placePoints.length === 0) {
    yield problem(
      'blank',
      'placePoints',
      'A league by place needs points for its places. List them, first place first.',
    );
  }
  yield* wholeNumberFaults(placePoints.length, 'placePoints', 'The number of places', 0, LIMITS.players);
  for (const points of placePoints) {
    yield* numberFaults(points, 'placePoints', 'The points for a place', 0, LIMITS.points);
  }
}
