import { foldName } from '../../diplomacy/names.ts';

/** Whatever is given is searched, so pass an audience only the fields that it may see. */
interface Searchable {
  readonly name: string;
  readonly club?: string;
  readonly email?: string;
}

/** Whom a few letters mean: the whole name, else names whose words start that way, else names that hold them. */
export function bestMatches<T extends Pick<Searchable, 'name'>>(people: readonly T[], query: string): T[] {
  const words = foldName(query).split(' ').filter(Boolean);
  const tests: ((name: string) => boolean)[] = [
    (name) => name === words.join(' '),
    (name) => words.every((word) => ` ${name}`.includes(` ${word}`)),
    (name) => words.every((word) => name.includes(word)),
  ];
  const folded = people.map((person) => ({ person, name: foldName(person.name) }));
  const matches = tests
    .map((test) => folded.filter(({ name }) => test(name)))
    .find((found) => found.length > 0);
  return (matches ?? []).map(({ person }) => person);
}

/**
 * Those who match every word of the query, ignoring case and accents. Names whose words start that way
 * come first, then other matches in the name, then matches that need the club or e-mail address.
 */
export function searchPlayers<T extends Searchable>(players: readonly T[], query: string): T[] {
  const words = foldName(query).split(' ').filter(Boolean);
  const starts = words.map((word) => ` ${word}`);
  const holds = (text: string, parts: readonly string[]): boolean =>
    parts.every((part) => text.includes(part));
  const starting: T[] = [];
  const inName: T[] = [];
  const elsewhere: T[] = [];
  for (const player of players) {
    const name = ` ${foldName(player.name)}`;
    if (holds(name, starts)) starting.push(player);
    else if (holds(name, words)) inName.push(player);
    else if (holds(foldName([name, player.club, player.email].join(' ')), words)) elsewhere.push(player);
  }
  return [...starting, ...inName, ...elsewhere];
}
