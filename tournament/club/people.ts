import { refuse } from '../../diplomacy/problem.ts';
import { formatCount } from '../../diplomacy/wording.ts';
import { staleRefusal } from '../editing.ts';
import { describeDifferences, quoted, type Wording } from '../setup/differences.ts';
import { firstRefusal, tidyText, within } from '../validity/faults.ts';
import { pairKey } from '../validity/players.ts';
import { versionOf } from '../version.ts';
import { personFaults } from './check.ts';
import {
  type Club,
  type ClubOutcome,
  clubChanged,
  clubUnchanged,
  findPerson,
  type Person,
  type PersonPair,
} from './club.ts';

interface PersonEdit extends Person {
  readonly version: string;
}

interface PairList {
  readonly pairs: readonly PersonPair[];
}

export function personVersion({ name, wdrId }: Person): string {
  return versionOf({ name, wdrId });
}

/** The caller gives each a fresh random id. Namesakes are welcome: only a link says who is who. */
export function addPeople(club: Club, input: { readonly people: readonly Person[] }): ClubOutcome {
  const added = new Map<string, Person>();
  for (const [index, person] of input.people.map(tidied).entries()) {
    const refusal = firstRefusal(within(`Person ${index + 1}`, `people.${index}`, personFaults(person)));
    if (refusal) return refusal;
    const holder = findPerson(club, person.id) ?? added.get(person.id);
    if (!holder) added.set(person.id, person);
    else if (personVersion(holder) !== personVersion(person)) {
      return refuse('id-taken', `people.${index}.id`, `${holder.name} already has that id. Try again.`);
    }
  }
  const [first, second] = added.values();
  if (!first) return clubUnchanged('add-people', club);
  const summary = `Added ${second ? `${added.size} people` : first.name} to the list of people`;
  return clubChanged('add-people', summary, { ...club, people: [...club.people, ...added.values()] });
}

/** Their entries keep the names that they had. */
export function editPerson(club: Club, input: PersonEdit): ClubOutcome {
  const before = findPerson(club, input.id);
  if (!before) return refuse('unknown-person', 'id', 'There is no such person. Choose one from the list.');
  const person = tidied(input);
  if (personVersion(person) === personVersion(before)) return clubUnchanged('edit-person', club);
  if (input.version !== personVersion(before)) return staleRefusal(`the details of ${before.name}`);
  const refusal = firstRefusal(personFaults(person));
  if (refusal) return refusal;
  if (person.wdrId !== before.wdrId && !/^\d*$/.test(person.wdrId)) {
    return refuse(
      'odd-wdr-id',
      'wdrId',
      'A WDR id is the number that ends the address of their page. Type only that.',
    );
  }
  const people = club.people.map((other) => (other === before ? person : other));
  const summary = `Edited ${before.name}: ${describeDifferences(inWords(before), inWords(person))}`;
  return clubChanged('edit-person', summary, { ...club, people });
}

/** Their entries stay as they are, and count as linked to nobody. */
export function removePerson(club: Club, { id }: { readonly id: string }): ClubOutcome {
  const person = findPerson(club, id);
  if (!person) return clubUnchanged('remove-person', club);
  return clubChanged('remove-person', `Removed ${person.name} from the list of people`, {
    ...club,
    people: club.people.filter((other) => other !== person),
    apart: club.apart.filter((pair) => !pair.includes(id)),
  });
}

/** Adds to the club's pairs. One with a stranger in it, as from another club's file, is passed over. */
export function keepPeopleApart(club: Club, { pairs }: PairList): ClubOutcome {
  const known = new Map(club.apart.map((pair) => [pairKey(pair), pair]));
  for (const pair of pairs) {
    const isTwoPeople = pair[0] !== pair[1] && pair.every((id) => findPerson(club, id));
    if (isTwoPeople && !known.has(pairKey(pair))) known.set(pairKey(pair), pair);
  }
  const added = known.size - club.apart.length;
  if (added === 0) return clubUnchanged('keep-people-apart', club);
  const summary = `Asked to keep ${formatCount(added, 'pair')} apart at later events`;
  return clubChanged('keep-people-apart', summary, { ...club, apart: [...known.values()] });
}

export function allowPeopleTogether(club: Club, { pairs }: PairList): ClubOutcome {
  const allowed = new Set(pairs.map(pairKey));
  const apart = club.apart.filter((pair) => !allowed.has(pairKey(pair)));
  const removed = club.apart.length - apart.length;
  if (removed === 0) return clubUnchanged('allow-people-together', club);
  const summary = `Allowed ${formatCount(removed, 'pair')} on one board at later events`;
  return clubChanged('allow-people-together', summary, { ...club, apart });
}

function tidied({ id, name, wdrId }: Person): Person {
  return { id, name: tidyText(name), wdrId: tidyText(wdrId) };
}

function inWords({ name, wdrId }: Person): Wording {
  return { 'the name': quoted(name), 'the WDR id': quoted(wdrId) };
}
