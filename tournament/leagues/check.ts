import { isSlug } from '../../diplomacy/names.ts';
import { accept, type Checked, problem } from '../../diplomacy/problem.ts';
import { allOf, type Message, say } from '../../words/message.ts';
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
import {
  type Directory,
  findPerson,
  LEAGUE_MEASURES,
  type League,
  type OutsideEvent,
  type Person,
  type PersonId,
  type SizeRule,
} from './directory.ts';

const MOST_EVENTS = 500;
const MOST_BOARDS = 1000;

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
    if (first !== second && isListed(directory, first) && isListed(directory, second)) continue;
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
  for (const event of directory.outsideEvents)
    yield* within(event.name, '', outsideEventFaults(event, directory));
  yield* idFaults(directory.outsideEvents, 'outsideEvents', say('events'));
  const formerIds = directory.merged.map(({ former }) => ({ id: former }));
  yield* idFaults([...directory.people, ...formerIds], 'people', say('people'));
  if (directory.merged.some(({ person }) => !isListed(directory, person))) yield UNKNOWN_PERSON;
}

export const UNKNOWN_PERSON = problem(
  'unknown-person',
  'id',
  say('There is no such person. Choose one from the list.'),
);

/** Under their own id, and not one that was merged into it. */
function isListed(directory: Directory, id: PersonId): boolean {
  return findPerson(directory, id)?.id === id;
}

export function* outsideEventFaults(event: OutsideEvent, directory: Directory): Faults {
  const { name, date, boards, leagues, places } = event;
  yield* nameFaults(name, 'name', say('The name of the event'));
  if (date && !isDate(date))
    yield problem(
      'date',
      'date',
      say('Write the date as year, month and day, such as 2010-05-29, or leave it blank.'),
    );
  yield* wholeNumberFaults(boards.length, 'boards', say('The number of rounds'), 0, LIMITS.rounds);
  for (const count of boards)
    yield* wholeNumberFaults(count, 'boards', say('The number of boards in a round'), 1, MOST_BOARDS);
  if (leagues.some((id) => !directory.leagues.some((league) => league.id === id)))
    yield problem('unknown-series', 'leagues', say('One of those leagues has been removed. Choose again.'));
  yield* wholeNumberFaults(places.length, 'pasted', say('The number of places'), 1, LIMITS.players);
  for (const { place, name, person } of places) {
    yield* nameFaults(name, 'pasted', say('The name'));
    yield* wholeNumberFaults(place, 'pasted', say('A place'), 1, LIMITS.players);
    if (person !== null && !isListed(directory, person)) yield UNKNOWN_PERSON;
  }
  const twice = firstRepeated(places.flatMap(({ person }) => person ?? []));
  if (twice) {
    const names = allOf(places.filter(({ person }) => person === twice).map(({ name }) => name));
    yield problem(
      'linked-twice',
      'places',
      say('{names} would be one person with several places. Choose someone else, or remove a line.', {
        names,
      }),
    );
  }
}

function isDate(text: string): boolean {
  const instant = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(instant) && new Date(instant).toISOString().startsWith(text);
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

export function* leagueFaults(league: League): Faults {
  const { id, name, tournaments, by, best, placePoints, leastEvents } = league;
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
  if (leastEvents !== null)
    yield* wholeNumberFaults(
      leastEvents,
      'leastEvents',
      say('The number of events needed to win'),
      1,
      MOST_EVENTS,
    );
  yield* sizeRuleFaults(league);
}

function* sizeRuleFaults({ perBoard, largestRounds, mostWorth, nextPercent, leastPoints }: SizeRule): Faults {
  yield* numberFaults(perBoard, 'perBoard', say('The number of points for a board'), 0.01, LIMITS.factor);
  if (largestRounds !== null)
    yield* wholeNumberFaults(largestRounds, 'largestRounds', say('The number of rounds'), 1, LIMITS.rounds);
  if (mostWorth !== null)
    yield* numberFaults(mostWorth, 'mostWorth', say('The most that an event is worth'), 1, LIMITS.points);
  yield* numberFaults(nextPercent, 'nextPercent', say('The percentage for the next place'), 1, 100);
  yield* numberFaults(
    leastPoints,
    'leastPoints',
    say('The least that a place earns'),
    0,
    mostWorth ?? LIMITS.points,
  );
}
