// Who each name in a list of places may be. The director confirms it.
import { foldName } from '../../diplomacy/names.ts';
import { type Message, say } from '../../words/message.ts';
import type { PublicPlayer } from '../player.ts';
import { LIKENESSES, type Likeness } from '../roster/duplicates.ts';
import { type Directory, findPerson, type Person } from './directory.ts';

export interface NameMatch {
  /** Everyone whose name is alike, the likeliest first. */
  readonly candidates: readonly Person[];
  /** Null where only the director can tell. */
  readonly likely: Person | 'new' | null;
  readonly why: Message;
}

type Entry = Pick<PublicPlayer, 'name' | 'person'>;

interface Alike {
  readonly person: Person;
  readonly likeness: Likeness;
}

/** A person is known by their own name, and by that of each of the `entries` and earlier places linked to them. */
export function matchNames(
  names: readonly string[],
  directory: Directory,
  entries: readonly Entry[],
): NameMatch[] {
  const index = peopleByKey(directory, entries);
  const found = names.map((name) => ({
    folded: foldName(name),
    alike: keysOf(name).flatMap(({ key, likeness }) =>
      [...(index.get(key) ?? [])].map((person) => ({ person, likeness })),
    ),
  }));
  const matches = found.map(({ folded, alike }): NameMatch => {
    const match = matchAmong(alike);
    return found.filter((other) => other.folded === folded).length > 1
      ? {
          ...match,
          likely: null,
          why: say('This name is in the list more than once. Choose who each one is.'),
        }
      : match;
  });
  return matches.map((match) =>
    match.likely &&
    match.likely !== 'new' &&
    matches.some((other) => other !== match && other.likely === match.likely)
      ? {
          ...match,
          likely: null,
          why: say('Another line may also be {name}. Choose who each one is.', { name: match.likely.name }),
        }
      : match,
  );
}

function matchAmong(alike: readonly Alike[]): NameMatch {
  const candidates = [...new Set(alike.map(({ person }) => person))];
  const [best] = alike;
  if (!best) return { candidates, likely: 'new', why: say('Nobody in the list of people has this name.') };
  if (alike.some(({ person, likeness }) => likeness === best.likeness && person !== best.person))
    return { candidates, likely: null, why: say('Several people have a name like this. Choose one.') };
  const { person, likeness } = best;
  return likeness.reason === 'one-letter-off'
    ? {
        candidates,
        likely: null,
        why: say('This is one letter away from {name}. Choose who it is.', { name: person.name }),
      }
    : { candidates, likely: person, why: likeness.explanation };
}

function peopleByKey(directory: Directory, entries: readonly Entry[]): Map<string, Set<Person>> {
  const own = directory.people.map(({ id, name }) => ({ name, person: id }));
  const index = new Map<string, Set<Person>>();
  for (const entry of [...own, ...entries, ...directory.outsideEvents.flatMap(({ places }) => places)]) {
    const person = findPerson(directory, entry.person);
    if (!person) continue;
    for (const { key } of keysOf(entry.name))
      index.set(key, (index.get(key) ?? new Set<Person>()).add(person));
  }
  return index;
}

/** The strongest likeness first. */
function keysOf(name: string): { key: string; likeness: Likeness }[] {
  return LIKENESSES.flatMap((likeness) =>
    likeness.keys({ name, email: '' }).map((key) => ({ key: `${likeness.reason} ${key}`, likeness })),
  );
}
