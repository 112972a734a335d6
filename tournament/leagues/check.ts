import { isSlug } from '../../diplomacy/names.ts';
import { accept, type Checked, problem } from '../../diplomacy/problem.ts';
import { type Message, say } from '../../words/message.ts';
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
import { type Directory, findPerson, LEAGUE_MEASURES, type League, type Person } from './directory.ts';

const MOST_EVENTS = 500;

/** A league may name a tournament that is not stored here: its table leaves that one out. */
export function checkDirectory(directory: Directory): Checked<Directory> {
  return firstRefusal(directoryFaults(directory)) ?? accept(directory);
}

function* directoryFaults(directory: Directory): Faults {
  for (const [index, person] of directory.people.entries()) {
    yield* within(say('Person {number}', { number: index + 1 }), `people.${index}`, personFaults(person));
  }
  yield* idFaults(directory.people, 'people', say('people'));
  for (const [first, second] of directory.apart) {
    if (first !== second && findPerson(directory, first) && findPerson(directory, second)) continue;
    yield problem(
      'pair',
      'apart',
      say('A pair to keep apart must be two people from the list of people. Remove that pair.'),
    );
  }
  if (firstRepeated(directory.apart.map(pairKey))) {
    yield problem('named-twice', 'apart', say('A pair to keep apart is listed twice. List it once.'));
  }
  for (const [index, league] of directory.leagues.entries()) {
    yield* within(say('League {number}', { number: index + 1 }), `series.${index}`, leagueFaults(league));
  }
  yield* idFaults(directory.leagues, 'series', say('leagues'));
}

function* idFaults(items: readonly { readonly id: string }[], field: string, things: Message): Faults {
  const id = firstRepeated(items.map((item) => item.id));
  if (id)
    yield problem(
      'id-taken',
      field,
      say('Two {things} have the id “{id}”. Give each its own.', { things, id }),
    );
}

export function* personFaults({ id, name, wdrId }: Person): Faults {
  yield* segmentFaults(id, 'id', say('The id'));
  yield* nameFaults(name, 'name', say('The name'));
  yield* textFaults(wdrId, 'wdrId', say('The WDR id'));
}

export function* leagueFaults({ id, name, tournaments, by, best, placePoints }: League): Faults {
  yield* nameFaults(name, 'name', say('The name of the league'));
  for (const slug of [id, ...tournaments]) {
    if (isSlug(slug) && slug.length <= LIMITS.slugLength) continue;
    const message = say(
      '“{slug}” cannot be part of an address. Use lower-case letters, digits and single hyphens.',
      { slug },
    );
    yield problem('slug', slug === id ? 'id' : 'tournaments', message);
  }
  yield* wholeNumberFaults(tournaments.length, 'tournaments', say('The number of events'), 0, MOST_EVENTS);
  const repeated = firstRepeated(tournaments);
  if (repeated)
    yield problem(
      'named-twice',
      'tournaments',
      say('“{slug}” is listed twice. List it once.', { slug: repeated }),
    );
  yield* choiceFaults(by, 'by', say('What the league adds up'), LEAGUE_MEASURES);
  if (best !== null)
    yield* wholeNumberFaults(best, 'best', say('The number of events that count'), 1, MOST_EVENTS);
  if (by === 'place' && placePoints.length === 0) {
    yield problem(
      'blank',
      'placePoints',
      say('A league by place needs points for its places. List them, first place first.'),
    );
  }
  yield* wholeNumberFaults(placePoints.length, 'placePoints', say('The number of places'), 0, LIMITS.players);
  for (const points of placePoints) {
    yield* numberFaults(points, 'placePoints', say('The number of points for a place'), 0, LIMITS.points);
  }
}
