import { refuse } from '../../diplomacy/problem.ts';
import { say } from '../../words/message.ts';
import { staleRefusal } from '../editing.ts';
import { describeDifferences, textPart, type Wording } from '../setup/differences.ts';
import { firstRefusal, tidyText, within } from '../validity/faults.ts';
import { pairKey } from '../validity/players.ts';
import { versionOf } from '../version.ts';
import { personFaults, UNKNOWN_PERSON } from './check.ts';
import {
  type Directory,
  type DirectoryOutcome,
  directoryChanged,
  directoryUnchanged,
  findPerson,
  type Person,
  type PersonPair,
} from './directory.ts';

interface PersonEdit extends Person {
  readonly version: string;
}

interface PairList {
  readonly pairs: readonly PersonPair[];
}

export function personVersion({ name, wdrId }: Person): string {
  return versionOf({ name, wdrId });
}

/** The caller gives each a fresh random id. People may have the same name: only a link says who is who. */
export function addPeople(
  directory: Directory,
  input: { readonly people: readonly Person[] },
): DirectoryOutcome {
  const added = new Map<string, Person>();
  for (const [index, person] of input.people.map(tidied).entries()) {
    const refusal = firstRefusal(
      within(say('Person {number}', { number: index + 1 }), `people.${index}`, personFaults(person)),
    );
    if (refusal) return refusal;
    const holder = findPerson(directory, person.id) ?? added.get(person.id);
    if (!holder) added.set(person.id, person);
    else if (personVersion(holder) !== personVersion(person)) {
      return refuse(
        'id-taken',
        `people.${index}.id`,
        say('{name} already has that id. Try again.', { name: holder.name }),
      );
    }
  }
  const [first, second] = added.values();
  if (!first) return directoryUnchanged('add-people', directory);
  const summary = second
    ? say('Added {count} people to the list of people', { count: added.size })
    : say('Added {name} to the list of people', { name: first.name });
  return directoryChanged('add-people', summary, {
    ...directory,
    people: [...directory.people, ...added.values()],
  });
}

/** Their entries keep the names that they had. */
export function editPerson(directory: Directory, input: PersonEdit): DirectoryOutcome {
  const before = findPerson(directory, input.id);
  if (before?.id !== input.id) return { ok: false, problem: UNKNOWN_PERSON };
  const person = tidied(input);
  if (personVersion(person) === personVersion(before)) return directoryUnchanged('edit-person', directory);
  if (input.version !== personVersion(before))
    return staleRefusal(say('the details of {player}', { player: before.name }));
  const refusal = firstRefusal(personFaults(person));
  if (refusal) return refusal;
  if (person.wdrId !== before.wdrId && !/^\d*$/.test(person.wdrId)) {
    return refuse(
      'odd-wdr-id',
      'wdrId',
      say('A WDR id is the number at the end of the address of their page. Type only that number.'),
    );
  }
  const people = directory.people.map((other) => (other === before ? person : other));
  const summary = say('Edited {player}: {differences}', {
    player: before.name,
    differences: describeDifferences(inWords(before), inWords(person)),
  });
  return directoryChanged('edit-person', summary, { ...directory, people });
}

/** Their entries stay as they are, and count as linked to nobody. */
export function removePerson(directory: Directory, { id }: { readonly id: string }): DirectoryOutcome {
  const person = findPerson(directory, id);
  if (person?.id !== id) return directoryUnchanged('remove-person', directory);
  return directoryChanged(
    'remove-person',
    say('Removed {name} from the list of people', { name: person.name }),
    {
      ...directory,
      people: directory.people.filter((other) => other !== person),
      apart: directory.apart.filter((pair) => !pair.includes(id)),
      merged: directory.merged.filter((merge) => merge.person !== id),
      outsideEvents: directory.outsideEvents.map((event) => ({
        ...event,
        places: event.places.map((place) => (place.person === id ? { ...place, person: null } : place)),
      })),
    },
  );
}

/** Adds to the directory's pairs. One with an unknown person, as from another laptop’s file, is ignored. */
export function keepPeopleApart(directory: Directory, { pairs }: PairList): DirectoryOutcome {
  const known = new Map(directory.apart.map((pair) => [pairKey(pair), pair]));
  for (const pair of listedPairs(directory, pairs)) {
    if (!known.has(pairKey(pair))) known.set(pairKey(pair), pair);
  }
  const added = known.size - directory.apart.length;
  if (added === 0) return directoryUnchanged('keep-people-apart', directory);
  const summary = say('Asked to keep {pairs, plural, one {# pair} other {# pairs}} apart at later events', {
    pairs: added,
  });
  return directoryChanged('keep-people-apart', summary, { ...directory, apart: [...known.values()] });
}

export function allowPeopleTogether(directory: Directory, { pairs }: PairList): DirectoryOutcome {
  const allowed = new Set(listedPairs(directory, pairs).map(pairKey));
  const apart = directory.apart.filter((pair) => !allowed.has(pairKey(pair)));
  const removed = directory.apart.length - apart.length;
  if (removed === 0) return directoryUnchanged('allow-people-together', directory);
  const summary = say('Allowed {pairs, plural, one {# pair} other {# pairs}} on one board at later events', {
    pairs: removed,
  });
  return directoryChanged('allow-people-together', summary, { ...directory, apart });
}

/** Those that are two known people, under the ids that they have now. */
function listedPairs(directory: Directory, pairs: readonly PersonPair[]): PersonPair[] {
  return pairs.flatMap((pair): PersonPair[] => {
    const [first, second] = pair.map((id) => findPerson(directory, id));
    return first && second && first !== second ? [[first.id, second.id]] : [];
  });
}

function tidied({ id, name, wdrId }: Person): Person {
  return { id, name: tidyText(name), wdrId: tidyText(wdrId) };
}

function inWords({ name, wdrId }: Person): Wording {
  return { name: textPart(say('the name'), name), wdrId: textPart(say('the WDR id'), wdrId) };
}
