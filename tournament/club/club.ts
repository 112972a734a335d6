import { accept, type Checked, type Problem } from '../../diplomacy/problem.ts';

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

export const SERIES_MEASURES = ['score', 'place'] as const;

/** A league or circuit. */
export interface Series {
  /** A slug. Permanent, since it is in the address of the table. */
  readonly id: string;
  readonly name: string;
  /** Slugs, in the order of the table's columns. */
  readonly tournaments: readonly string[];
  readonly by: (typeof SERIES_MEASURES)[number];
  /** A person's best so many events count; null counts them all. */
  readonly best: number | null;
  /** For 1st, 2nd and so on, in a series by place. Later places get nothing. */
  readonly placePoints: readonly number[];
}

/** All that is kept from one tournament to the next. */
export interface Club {
  readonly people: readonly Person[];
  readonly apart: readonly PersonPair[];
  readonly series: readonly Series[];
}

export const EMPTY_CLUB: Club = { people: [], apart: [], series: [] };

export const USUAL_PLACE_POINTS: readonly number[] = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1];

/** What a command did, as `Change` is for a tournament. If nothing changed, `club` is the same object. */
interface ClubChange {
  readonly command: string;
  readonly summary: string;
  readonly club: Club;
}

export type ClubOutcome = Checked<ClubChange>;

export function clubChanged(
  command: string,
  summary: string,
  club: Club,
  warnings: readonly Problem[] = [],
): ClubOutcome {
  return accept({ command, summary, club }, warnings);
}

export function clubUnchanged(command: string, club: Club): ClubOutcome {
  return clubChanged(command, 'Changed nothing', club);
}

const personIndexes = new WeakMap<readonly Person[], ReadonlyMap<PersonId, Person>>();

/** Undefined too for an id from another club's file, which then counts as no link at all. */
export function findPerson({ people }: Club, id: PersonId | null): Person | undefined {
  const index = personIndexes.get(people) ?? new Map(people.map((person) => [person.id, person]));
  personIndexes.set(people, index);
  return id === null ? undefined : index.get(id);
}

/** The address of a person's page at the World Diplomacy Reference, if their id is a number. */
export function wdrAddress({ wdrId }: Pick<Person, 'wdrId'>): string | null {
  return /^\d+$/.test(wdrId) ? `https://www.world-diplomacy-reference.com/players/${wdrId}` : null;
}
