import { refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import type { PublicTournament } from '../tournament.ts';
import { pairKey } from '../validity/players.ts';
import { UNKNOWN_PERSON } from './check.ts';
import {
  type Directory,
  type DirectoryOutcome,
  directoryChanged,
  directoryUnchanged,
  findPerson,
  type PersonId,
  type PersonPair,
} from './directory.ts';

interface Merge {
  readonly keep: PersonId;
  readonly drop: PersonId;
}

/** For one person who is listed twice. No tournament is altered, so one undo takes it all back. */
export function mergePeople(
  directory: Directory,
  input: Merge,
  tournaments: readonly Pick<PublicTournament, 'name' | 'players'>[],
): DirectoryOutcome {
  const [keep, drop] = [findPerson(directory, input.keep), findPerson(directory, input.drop)];
  if (keep && keep === drop) return directoryUnchanged('merge-people', directory);
  if (keep?.id !== input.keep || drop?.id !== input.drop)
    return { ok: false, problem: { ...UNKNOWN_PERSON, field: 'keep' } };
  const names = { name: keep.name, duplicate: drop.name };
  const events = [
    ...tournaments,
    ...directory.outsideEvents.map(({ name, places }) => ({ name, players: places })),
  ];
  const shared = events.find(({ players }) =>
    [keep, drop].every((one) => players.some(({ person }) => findPerson(directory, person) === one)),
  );
  if (shared) {
    const message = say(
      '{name} and {duplicate} are both in “{event}”, so they cannot be one person. If they are, correct that event first.',
      { ...names, event: shared.name },
    );
    return refuse('both-in-event', 'keep', message);
  }
  if (keep.wdrId && drop.wdrId && keep.wdrId !== drop.wdrId) {
    const message = say(
      '{name} and {duplicate} have different WDR ids. If they are one person, remove the wrong id first.',
      names,
    );
    return refuse('two-wdr-ids', 'keep', message);
  }
  const moved = (id: PersonId): PersonId => (id === drop.id ? keep.id : id);
  const pairs = directory.apart
    .map(([first, second]): PersonPair => [moved(first), moved(second)])
    .filter(([first, second]) => first !== second);
  return directoryChanged(
    'merge-people',
    say('Merged {duplicate} into {name} in the list of people', names),
    {
      ...directory,
      people: directory.people
        .filter((person) => person !== drop)
        .map((person) => (person === keep ? { ...keep, wdrId: keep.wdrId || drop.wdrId } : person)),
      apart: [...new Map(pairs.map((pair) => [pairKey(pair), pair])).values()],
      merged: [
        ...directory.merged.map(({ former, person }) => ({ former, person: moved(person) })),
        { former: drop.id, person: keep.id },
      ],
      outsideEvents: directory.outsideEvents.map((event) => ({
        ...event,
        places: event.places.map((place) => ({ ...place, person: place.person && moved(place.person) })),
      })),
    },
  );
}
