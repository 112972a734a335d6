import { kept } from '../../diplomacy/kept.ts';
import { accept, type Checked, type Problem } from '../../diplomacy/problem.ts';
import { type Message, say } from '../../words/message.ts';

/** Random, so that people added on two laptops never share one. */
export type PersonId = string;

/** Someone across tournaments. Each of their entries keeps its own name and e-mail address. */
export interface Person {
  readonly id: PersonId;
  readonly name: string;
  /** Their number at the World Diplomacy Reference, or empty. */
  readonly wdrId: string;
}

export type PersonPair = readonly [PersonId, PersonId];

export const LEAGUE_MEASURES = ['score', 'place'] as const;

/** A league or circuit. */
export interface League {
  /** A slug. Permanent, since it is in the address of the table. */
  readonly id: string;
  readonly name: string;
  /** Slugs, in the order of the table's columns. */
  readonly tournaments: readonly string[];
  readonly by: (typeof LEAGUE_MEASURES)[number];
  /** A person's best so many events count; null counts them all. */
  readonly best: number | null;
  /** For 1st, 2nd and so on, in a league by place. Later places get nothing. */
  readonly placePoints: readonly number[];
}

/** The people and leagues, which are kept from one tournament to the next. */
export interface Directory {
  readonly people: readonly Person[];
  readonly apart: readonly PersonPair[];
  readonly leagues: readonly League[];
}

export const EMPTY_DIRECTORY: Directory = { people: [], apart: [], leagues: [] };

export const USUAL_PLACE_POINTS: readonly number[] = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1];

/** What a command did, as `Change` is for a tournament. If nothing changed, `directory` is the same object. */
interface DirectoryChange {
  readonly command: string;
  readonly summary: Message;
  readonly directory: Directory;
}

export type DirectoryOutcome = Checked<DirectoryChange>;

export function directoryChanged(
  command: string,
  summary: Message,
  directory: Directory,
  warnings: readonly Problem[] = [],
): DirectoryOutcome {
  return accept({ command, summary, directory }, warnings);
}

export function directoryUnchanged(command: string, directory: Directory): DirectoryOutcome {
  return directoryChanged(command, say('Changed nothing'), directory);
}

const indexOf = kept((people: readonly Person[]) => new Map(people.map((person) => [person.id, person])));

/** Undefined too for an id from another laptop’s file, which then counts as no link at all. */
export function findPerson({ people }: Directory, id: PersonId | null): Person | undefined {
  return id === null ? undefined : indexOf(people).get(id);
}

/** The address of a person's page at the World Diplomacy Reference, if their id is a number. */
export function wdrAddress({ wdrId }: Pick<Person, 'wdrId'>): string | null {
  return /^\d+$/.test(wdrId) ? `https://www.world-diplomacy-reference.com/players/${wdrId}` : null;
}
