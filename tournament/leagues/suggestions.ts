import { foldName } from '../../diplomacy/names.ts';
import { type Message, say } from '../../words/message.ts';
import type { Player } from '../player.ts';
import type { Tournament } from '../tournament.ts';
import { type Directory, findPerson, type Person } from './directory.ts';

type LinkReason = 'same-wdr-id' | 'same-email' | 'same-name';

interface Candidate {
  readonly person: Person;
  readonly reason: LinkReason;
  /** "They have the same e-mail address." */
  readonly why: Message;
}

interface LinkSuggestion {
  readonly player: Player;
  /** Null if nobody fits, or if two fit equally well. */
  readonly likely: Candidate | null;
  /** Everyone who fits in some way, the likeliest first. */
  readonly candidates: readonly Candidate[];
}

type Details = Pick<Player, 'name' | 'email' | 'wdrId'>;

interface Sign {
  readonly reason: LinkReason;
  readonly why: Message;
  /** Each outweighs all the weaker ones together, so a name settles an address that a family shares. */
  readonly weight: number;
  readonly of: (details: Details) => string;
}

const SIGNS: readonly Sign[] = [
  { reason: 'same-wdr-id', why: say('They have the same WDR id.'), weight: 4, of: ({ wdrId }) => wdrId },
  {
    reason: 'same-email',
    why: say('They have the same e-mail address.'),
    weight: 2,
    of: ({ email }) => email.toLowerCase(),
  },
  { reason: 'same-name', why: say('They have the same name.'), weight: 1, of: ({ name }) => foldName(name) },
];

interface Match extends Candidate {
  readonly weight: number;
}

/** One for each player who is linked to nobody that the directory knows. They are for the director to confirm. */
export function suggestLinks(
  tournament: Tournament,
  directory: Directory,
  otherTournaments: readonly Tournament[],
): LinkSuggestion[] {
  const index = peopleBySign(directory, otherTournaments);
  const present = new Set(tournament.players.map(({ person }) => findPerson(directory, person)?.id));
  const unlinked = tournament.players
    .filter(({ person, status }) => status !== 'pending' && !findPerson(directory, person))
    .map((player) => ({
      player,
      matches: matchesFor(player, index).filter(({ person }) => !present.has(person.id)),
    }));
  const favourites = unlinked.flatMap(({ matches }) => matches.slice(0, 1));
  return unlinked.map(({ player, matches }) => {
    const [best, second] = matches;
    const isClear =
      best &&
      best.weight > (second?.weight ?? 0) &&
      favourites.every(
        (rival) => rival === best || rival.person !== best.person || rival.weight < best.weight,
      );
    const candidates = matches.map(({ person, reason, why }) => ({ person, reason, why }));
    return { player, likely: isClear ? (candidates[0] ?? null) : null, candidates };
  });
}

/** A person is known by their own details, and by those of every entry that is linked to them. */
function peopleBySign(directory: Directory, tournaments: readonly Tournament[]): Map<string, Set<Person>> {
  const index = new Map<string, Set<Person>>();
  const note = (person: Person, details: Details): void => {
    for (const { reason, of } of SIGNS.filter((sign) => sign.of(details) !== '')) {
      const key = `${reason} ${of(details)}`;
      index.set(key, (index.get(key) ?? new Set<Person>()).add(person));
    }
  };
  for (const person of directory.people) note(person, { ...person, email: '' });
  for (const { name, person: id } of directory.outsideEvents.flatMap(({ places }) => places)) {
    const person = findPerson(directory, id);
    if (person) note(person, { name, email: '', wdrId: '' });
  }
  for (const entry of tournaments.flatMap(({ players }) => players)) {
    const person = findPerson(directory, entry.person);
    if (person) note(person, entry);
  }
  return index;
}

function matchesFor(player: Player, index: ReadonlyMap<string, ReadonlySet<Person>>): Match[] {
  const matches = new Map<Person, Match>();
  for (const { reason, why, weight, of } of SIGNS) {
    for (const person of index.get(`${reason} ${of(player)}`) ?? []) {
      const match = matches.get(person) ?? { person, reason, why, weight: 0 };
      matches.set(person, { ...match, weight: match.weight + weight });
    }
  }
  const contradicts = ({ person, reason }: Match): boolean =>
    reason !== 'same-wdr-id' && player.wdrId !== '' && person.wdrId !== '';
  return [...matches.values()].filter((match) => !contradicts(match)).sort((a, b) => b.weight - a.weight);
}
