import { foldName } from '../../diplomacy/names.ts';
import { joined, type Message, say } from '../../words/message.ts';
import { findRound, playerName } from '../lookup.ts';
import type { Player } from '../player.ts';
import type { Tournament } from '../tournament.ts';
import { likelySameness, type Sameness } from './likely-answers.ts';
import { type Candidate, couldBe, type Entry, isKnownAs, People, type Person } from './people.ts';
import { type Listed, type ListedBoard, type ListedPlayer, listedHolders, type Sheet } from './sheet.ts';

// Who each of a sheet's players is. Wherever that is in doubt, the director is asked.

/** The answer that makes a player of their own. */
export const SOMEONE_ELSE = 'new';

export interface Answer {
  readonly id: string;
  readonly label: Message;
  /** Null for someone else. */
  readonly person: Person | null;
  readonly sameness: Sameness | null;
}

export interface Question {
  readonly place: Listed;
  readonly listed: ListedPlayer;
  readonly why: Message;
  readonly answers: readonly Answer[];
  readonly chosen: Answer;
}

export interface Identities {
  readonly people: People;
  readonly questions: readonly Question[];
}

/** The id of the director's answer about one of the sheet's players. Any other text leaves the likely one. */
export type Answering = (place: Listed) => string;

export function identify(tournament: Tournament, sheet: Sheet, answering: Answering): Identities {
  const people = new People(tournament.players);
  const entries = entriesOf(sheet);
  const tags = new Map<string, number>();
  for (const { name, tag } of entries) if (tag) tags.set(foldName(name), (tags.get(foldName(name)) ?? 0) + 1);
  const joinIfSure = (entry: Entry): Person | null => {
    const [person, rival] = bestMatches(people, entry);
    const isOneOfSeveral = (tags.get(foldName(entry.name)) ?? 0) > 1;
    if (!person || rival || (isOneOfSeveral && proofOf(person, entry) <= 1)) return null;
    return people.join(person, entry);
  };
  const questions: Question[] = [];
  // The sure ones go first, since being listed in their own right bears on the others.
  for (const entry of entries.filter((each) => !joinIfSure(each))) {
    if (joinIfSure(entry)) continue;
    const question = ask(tournament, people, entry, answering(entry.place));
    if (question) questions.push(question);
    const { person, sameness } = question?.chosen ?? {};
    if (!person) people.add(entry, Boolean(question) || people.called(entry.name).length > 0);
    else people.join(person, entry);
    if (person && sameness === 'take') {
      if (foldName(person.name) !== foldName(entry.name)) person.name = entry.name;
      person.email = entry.email || person.email;
    }
  }
  return { people, questions };
}

function entriesOf({ players, boards }: Sheet): Entry[] {
  const entries = players.map((listed, place) => ({ ...listed, place, boards: new Set<ListedBoard>() }));
  for (const board of boards)
    for (const place of board.seats.flatMap(listedHolders)) entries[place]?.boards.add(board);
  return entries;
}

/** Those of the same name against whom nothing speaks, and for whom most does. */
function bestMatches(people: People, entry: Entry): Person[] {
  const matches = people
    .called(entry.name)
    .filter((person) => !entry.email || !person.email || isKnownAs(person, 'email', entry.email))
    .filter((person) => couldBe(person, entry));
  const most = Math.max(...matches.map((person) => proofOf(person, entry)));
  return matches.filter((person) => proofOf(person, entry) === most);
}

/** Each sign outweighs all the later ones. A name alone gives 1. */
function proofOf(person: Person, { name, email, tag }: Entry): number {
  const signs = [
    isKnownAs(person, 'email', email),
    isKnownAs(person, 'id', tag),
    person.registered?.id === tag,
    foldName(person.name) === foldName(name),
  ];
  return signs.reduce((proof, sign) => proof * 2 + Number(sign), 0);
}

function ask(tournament: Tournament, people: People, entry: Entry, given: string): Question | null {
  const namesakes = bestMatches(people, entry);
  const { why, answers, likely } =
    namesakes.length > 0
      ? whichNamesake(tournament, namesakes, entry)
      : whetherSame(people.alike(entry), entry);
  const chosen = [given, likely].flatMap((id) => answers.filter((answer) => answer.id === id))[0];
  return chosen && why ? { place: entry.place, listed: entry, why, answers, chosen } : null;
}

interface Choice {
  readonly why: Message | undefined;
  readonly answers: readonly Answer[];
  readonly likely: string | undefined;
}

const NEW_PLAYER: Answer = {
  id: SOMEONE_ELSE,
  label: say('Someone else, who is added as a new player'),
  person: null,
  sameness: null,
};

function whichNamesake(tournament: Tournament, namesakes: readonly Person[], entry: Entry): Choice {
  const answers = namesakes.map(
    (person): Answer => ({
      id: `keep ${person.key}`,
      label: described(
        person.registered ? { ...person, name: playerName(tournament, person.registered.id) } : person,
      ),
      person,
      sameness: 'keep',
    }),
  );
  const isSeatedSo = ({ person }: Answer): boolean =>
    [...entry.boards].some(({ round, seats }) => {
      const power = seats.find(({ player }) => player === entry.place)?.power;
      return findRound(tournament, round)?.boards.some((board) =>
        board.seats.some((seat) => seat.power === power && seat.player === person?.registered?.id),
      );
    });
  return {
    why: say('Several people have this name.'),
    // With nothing to know them by, a further one would be added again by every import.
    answers: entry.tag || entry.email ? [...answers, NEW_PLAYER] : answers,
    likely: (answers.find(isSeatedSo) ?? answers[0])?.id,
  };
}

function whetherSame(candidates: readonly Candidate[], entry: Entry): Choice {
  const answers = candidates.flatMap(({ person }): Answer[] => {
    const known = described(person);
    const take = say('The same as {known}. Use the sheet’s name and address', { known });
    const keep = say('The same as {known}. Keep that name and address', { known });
    return [
      { id: `take ${person.key}`, label: take, person, sameness: 'take' },
      { id: `keep ${person.key}`, label: keep, person, sameness: 'keep' },
    ];
  });
  const [likely = SOMEONE_ELSE] = candidates.flatMap((candidate) => {
    const sameness = likelySameness(candidate, entry);
    return sameness ? [`${sameness} ${candidate.person.key}`] : [];
  });
  return { why: candidates[0]?.likeness.explanation, answers: [...answers, NEW_PLAYER], likely };
}

/** "Ada Okoro (ada@example.org)" */
export function described({ name, email }: Pick<Player, 'name' | 'email'>): Message {
  return joined(' ', [name, email && `(${email})`]);
}
