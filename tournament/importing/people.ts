// Everyone whom a sheet's rows could be: the registered players, and the people of its earlier rows.

import { foldName } from '../../diplomacy/names.ts';
import type { Alias, Player } from '../player.ts';
import { aliasKey, knownAs } from '../roster/aliases.ts';
import { LIKENESSES, type Likeness } from '../roster/duplicates.ts';
import { HOMONYM_MARK, type Listed, type ListedBoard, type ListedPlayer } from './sheet.ts';

/** More than this would be a list to search, and no longer a question. */
const MOST_OFFERED = 4;

/** One of the sheet's players, with where the sheet seats them. */
export interface Entry extends ListedPlayer {
  readonly place: Listed;
  readonly boards: ReadonlySet<ListedBoard>;
}

export interface Person {
  /** Null for someone whom the sheet brings. */
  readonly registered: Player | null;
  /** Names them in an answer: their id, or their place in the sheet. */
  readonly key: string;
  name: string;
  email: string;
  readonly known: Alias[];
  /** The sheet's players who are this person. */
  readonly entries: Entry[];
  isNamesake: boolean;
}

export interface Candidate {
  readonly person: Person;
  readonly likeness: Likeness;
}

export class People {
  readonly all: Person[] = [];
  readonly #byKey = new Map<string, Person[]>();

  constructor(players: readonly Player[]) {
    for (const player of players) {
      const { id: key, name, email, namesake: isNamesake } = player;
      const person = { registered: player, key, name, email, known: [], entries: [], isNamesake };
      this.all.push(person);
      this.#learn(person, knownAs(player));
    }
  }

  add(entry: Entry, isNamesake: boolean): Person {
    const { name, email, place } = entry;
    const person = { registered: null, key: `row-${place}`, name, email, known: [], entries: [], isNamesake };
    this.all.push(person);
    return this.join(person, entry);
  }

  join(person: Person, entry: Entry): Person {
    person.entries.push(entry);
    person.email ||= entry.email;
    this.#learn(person, knownAs({ ...entry, aliases: [{ kind: 'id', text: entry.tag }] }));
    return person;
  }

  /** Those who have this name or once had it, also where it is written "Last, First". */
  called(name: string): readonly Person[] {
    const find = (text: string): Person[] | undefined => this.#byKey.get(`same-name ${foldName(text)}`);
    return find(name) ?? find(name.split(',').toReversed().join(' ')) ?? [];
  }

  /** Those whom the entry might be, the strongest sign first. */
  alike(entry: Entry): Candidate[] {
    const found = new Map<Person, Candidate>();
    for (const likeness of LIKENESSES) {
      for (const key of likeness.keys(entry)) {
        for (const person of this.#byKey.get(`${likeness.reason} ${key}`)?.slice(0, MOST_OFFERED) ?? [])
          if (!found.has(person) && couldBe(person, entry)) found.set(person, { person, likeness });
      }
    }
    return [...found.values()].slice(0, MOST_OFFERED);
  }

  #learn(person: Person, aliases: readonly Alias[]): void {
    for (const { kind, text } of aliases) {
      if (person.known.some((alias) => alias.kind === kind && alias.text === text)) continue;
      person.known.push({ kind, text });
      const facts = { name: kind === 'name' ? text : '', email: kind === 'email' ? text : '' };
      for (const { reason, keys } of LIKENESSES) {
        for (const key of keys(facts).filter(Boolean)) {
          const group = this.#byKey.get(`${reason} ${key}`);
          if (!group) this.#byKey.set(`${reason} ${key}`, [person]);
          else if (!group.includes(person)) group.push(person);
        }
      }
    }
  }
}

/** Two who share a board, or whom the sheet numbers differently, are two people. */
export function couldBe({ entries, known }: Person, { tag, boards }: Entry): boolean {
  const homonyms = known.filter(({ kind, text }) => kind === 'id' && text.startsWith(HOMONYM_MARK));
  if (tag.startsWith(HOMONYM_MARK) && homonyms.length > 0 && !homonyms.some(({ text }) => text === tag))
    return false;
  return entries.every(
    (other) =>
      (!tag || !other.tag || tag === other.tag) && ![...boards].some((board) => other.boards.has(board)),
  );
}

export function isKnownAs({ known }: Person, kind: Alias['kind'], text: string): boolean {
  return known.some((alias) => alias.kind === kind && aliasKey(alias) === aliasKey({ kind, text }));
}
