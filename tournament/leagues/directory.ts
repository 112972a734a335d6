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

/** An event gives the player's total, listed points for their place, or a share of what its size makes it worth. */
export const LEAGUE_MEASURES = ['score', 'place', 'size'] as const;

/** How a league by size gives points. */
export interface SizeRule {
  /** An event is worth this for each board in its `largestRounds` (null for all), and `mostWorth` at most. */
  readonly perBoard: number;
  readonly largestRounds: number | null;
  readonly mostWorth: number | null;
  /** The winner gets the event's worth, and each later place this percentage of the one before. */
  readonly nextPercent: number;
  /** Nobody with a place gets less. */
  readonly leastPoints: number;
}

/** A league or circuit. */
export interface League extends SizeRule {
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
  /** It takes so many events to come first; null if one will do. */
  readonly leastEvents: number | null;
}

export interface OutsidePlace {
  /** Equals share one (1, 2, 2, 4). A list may leave places out. */
  readonly place: number;
  /** As it was listed. */
  readonly name: string;
  readonly person: PersonId | null;
}

/** An event that was run elsewhere, of which only the places are known. */
export interface OutsideEvent {
  /** Random. */
  readonly id: string;
  readonly name: string;
  /** Such as 2010-05-29, or empty. */
  readonly date: string;
  /** How many in each round. Empty if that is not known. */
  readonly boards: readonly number[];
  /** The ids of the leagues that it belongs to. */
  readonly leagues: readonly string[];
  /** Best first. */
  readonly places: readonly OutsidePlace[];
  /** The text that the places were read from, for the director to correct. It is never published. */
  readonly pasted: string;
}

/** The people and leagues, which are kept from one tournament to the next. */
export interface Directory {
  readonly people: readonly Person[];
  readonly apart: readonly PersonPair[];
  readonly leagues: readonly League[];
  readonly outsideEvents: readonly OutsideEvent[];
  /** Tournaments keep the id that they were linked to, so a merged person's id goes on leading somewhere. */
  readonly merged: readonly { readonly former: PersonId; readonly person: PersonId }[];
}

export const EMPTY_DIRECTORY: Directory = {
  people: [],
  apart: [],
  leagues: [],
  outsideEvents: [],
  merged: [],
};

export type LeagueRules = Omit<League, 'id' | 'name' | 'tournaments'>;

export const USUAL_LEAGUE_RULES: LeagueRules = {
  by: 'score',
  best: null,
  placePoints: [25, 18, 15, 12, 10, 8, 6, 4, 2, 1],
  leastEvents: null,
  perBoard: 10,
  largestRounds: null,
  mostWorth: null,
  nextPercent: 90,
  leastPoints: 0,
};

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

const indexOf = kept(({ people, merged }: Directory) => {
  const index = new Map<PersonId, Person | undefined>(people.map((person) => [person.id, person]));
  for (const { former, person } of merged) index.set(former, index.get(person));
  return index;
});

/** A merged person's id gives whom they became. Undefined too for an id from another laptop’s file, which then counts as no link at all. */
export function findPerson(directory: Directory, id: PersonId | null): Person | undefined {
  return id === null ? undefined : indexOf(directory).get(id);
}

/** The address of a person's page at the World Diplomacy Reference, if their id is a number. */
export function wdrAddress({ wdrId }: Pick<Person, 'wdrId'>): string | null {
  return /^\d+$/.test(wdrId) ? `https://www.world-diplomacy-reference.com/players/${wdrId}` : null;
}
