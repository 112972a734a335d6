import { refuse } from '../../diplomacy/problem.ts';
import { allOf, joined, type Message, say } from '../../words/message.ts';
import { changed, type Outcome } from '../change.ts';
import { needPlayer, unchanged } from '../editing.ts';
import { findPlayer } from '../lookup.ts';
import type { Player, PlayerId } from '../player.ts';
import type { Pair, Tournament } from '../tournament.ts';
import { firstRefusal, segmentFaults } from '../validity/faults.ts';
import { pairKey } from '../validity/players.ts';
import type { PersonId, PersonPair } from './directory.ts';

interface Links {
  /** Null unlinks a player. Those left out stay as they are. */
  readonly links: ReadonlyMap<PlayerId, PersonId | null>;
  /** The directory's pairs. One comes in if both are now here, and either is among `links`. */
  readonly apart?: readonly PersonPair[];
}

export function linkPlayers(tournament: Tournament, { links, apart = [] }: Links): Outcome {
  const players = tournament.players.map((player) => {
    const person = links.get(player.id);
    return person === undefined || person === player.person ? player : { ...player, person };
  });
  for (const [id, person] of links) {
    const field = `links.${id}`;
    const found = needPlayer(tournament, id, field);
    if (!found.ok) return found;
    if (person === null) continue;
    const refusal = firstRefusal(segmentFaults(person, field, say('The person’s id')));
    if (refusal) return refusal;
    const twin = players.find((other) => other.id !== id && other.person === person);
    if (!twin) continue;
    const message = say(
      '{first} and {second} would be the same person. Link one of them, or merge the two entries.',
      { first: found.value.name, second: twin.name },
    );
    return refuse('linked-twice', field, message);
  }
  const altered = players.filter((player, index) => player !== tournament.players[index]);
  const pairs = pairsBrought(tournament, players, { links, apart });
  if (altered.length + pairs.length === 0) return unchanged('link-players', tournament);
  return changed('link-players', summarise(altered, pairs.length), {
    ...tournament,
    players,
    apart: pairs.length > 0 ? [...tournament.apart, ...pairs] : tournament.apart,
  });
}

/** The tournament's pairs as pairs of people, where both are linked. Team-mates do not carry over. */
export function pairsToCarry(tournament: Tournament): PersonPair[] {
  return tournament.apart.flatMap((pair): PersonPair[] => {
    const [first, second] = pair.map((id) => findPlayer(tournament, id)?.person);
    return first && second && first !== second ? [[first, second]] : [];
  });
}

function pairsBrought(
  tournament: Tournament,
  players: readonly Player[],
  { links, apart }: Required<Links>,
): Pair[] {
  const entries = new Map(players.map(({ id, person }) => [person, id]));
  const known = new Set(tournament.apart.map(pairKey));
  const pairs: Pair[] = [];
  for (const people of apart) {
    const [first, second] = people.map((person) => entries.get(person));
    if (!first || !second || first === second || known.has(pairKey([first, second]))) continue;
    if (!links.has(first) && !links.has(second)) continue;
    known.add(pairKey([first, second]));
    pairs.push([first, second]);
  }
  return pairs;
}

function summarise(altered: readonly Player[], pairs: number): Message {
  const listed = (players: readonly Player[]): Message =>
    players.length > 3
      ? say('{count, plural, one {# player} other {# players}}', { count: players.length })
      : allOf(players.map(({ name }) => name));
  const linked = altered.filter(({ person }) => person !== null);
  const unlinked = altered.filter(({ person }) => person === null);
  return joined('. ', [
    linked.length > 0 && say('Linked {names} across events', { names: listed(linked) }),
    unlinked.length > 0 && say('Unlinked {names}', { names: listed(unlinked) }),
    pairs > 0 && say('Brought in {pairs, plural, one {# pair} other {# pairs}} to keep apart', { pairs }),
  ]);
}
