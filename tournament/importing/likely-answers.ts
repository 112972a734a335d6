import { foldName } from '../../diplomacy/names.ts';
import { spellingDistance } from '../../diplomacy/spelling-distance.ts';
import { emailsDiffer } from '../roster/contact.ts';
import type { Candidate, Entry, Person } from './people.ts';

// Which answer is chosen beforehand, when a sheet's player may be someone else.

/** The same person under the sheet's name and address, or under the ones they have. */
export type Sameness = 'take' | 'keep';

/** Null if they are more likely two people. */
export function likelySameness({ person, likeness }: Candidate, entry: Entry): Sameness | null {
  const isListedToo = person.entries.length > 0;
  if (likeness.reason === 'same-name') return playInOneRound(person, entry) ? null : 'take';
  if (likeness.reason === 'same-email') {
    // A family shares an address and a surname, but not a first name.
    return isListedToo && !haveLikeNames(person.name, entry.name) ? null : 'take';
  }
  if (emailsDiffer(person, entry) || playInOneRound(person, entry)) return null;
  if (likeness.reason === 'swapped-names') return 'keep';
  // A list of players names each once, and is where a name gets corrected. Results are typed in haste.
  if (entry.boards.size === 0) return isListedToo ? null : 'take';
  const seats = person.entries.reduce((count, { boards }) => count + boards.size, 0);
  return !person.registered && entry.boards.size > seats ? 'take' : 'keep';
}

function playInOneRound({ entries }: Person, entry: Entry): boolean {
  const rounds = new Set([...entry.boards].map(({ round }) => round));
  return entries.some(({ boards }) => [...boards].some(({ round }) => rounds.has(round)));
}

function haveLikeNames(one: string, other: string): boolean {
  const [first = [], second = []] = [one, other].map((name) => foldName(name).split(' '));
  return (
    first[0] === second[0] ||
    first.toSorted().join() === second.toSorted().join() ||
    spellingDistance(first.join(' '), second.join(' ')) <= 1
  );
}
