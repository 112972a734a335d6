import { problem } from '../../diplomacy/problem.ts';
import { powerName, powersOf, type Variant } from '../../diplomacy/variant.ts';
import { type Message, say } from '../../words/message.ts';
import { findPlayer, playerName, variantOf } from '../lookup.ts';
import { PLAYER_STATUSES, type Player, type PlayerId } from '../player.ts';
import type { Pair, Tournament } from '../tournament.ts';
import {
  choiceFaults,
  type Faults,
  firstRepeated,
  LIMITS,
  nameFaults,
  segmentFaults,
  textFaults,
  within,
} from './faults.ts';
import { entryFaults } from './sign-up.ts';

const soundPlayers = new WeakMap<Player, Variant>();

export function* rosterFaults(tournament: Tournament): Faults {
  const { players } = tournament;
  const variant = variantOf(tournament);
  yield* rosterSizeFaults(players.length);
  for (const [index, player] of players.entries()) {
    if (soundPlayers.get(player) === variant) continue;
    const faults = [...within(playerPlace(index, player), `players.${index}`, playerFaults(player, variant))];
    if (faults.length === 0) soundPlayers.set(player, variant);
    yield* faults;
  }
  const repeated = firstRepeated(players.map((player) => player.id));
  if (repeated !== undefined) {
    yield problem(
      'id-taken',
      'players',
      say('Two players have the id “{id}”. Give each their own.', { id: repeated }),
    );
  }
  yield* within(say('Pairs to keep apart'), 'apart', pairFaults(tournament));
}

export function* rosterSizeFaults(size: number): Faults {
  if (size > LIMITS.players) {
    yield problem(
      'too-many',
      'players',
      say('A tournament can have at most {most} players, and this would make {size}. Leave some out.', {
        most: LIMITS.players,
        size,
      }),
    );
  }
}

/** "Player 3 (Ada Okoro)", without the name where that is itself at fault. */
export function playerPlace(index: number, { name }: Player): Message {
  const [fault] = nameFaults(name, 'name', say('The name'));
  return fault
    ? say('Player {number}', { number: index + 1 })
    : say('Player {number} ({name})', { number: index + 1, name });
}

export function* playerFaults(player: Player, variant: Variant): Faults {
  yield* segmentFaults(player.id, 'id', say('The id'));
  yield* nameFaults(player.name, 'name', say('The name'));
  yield* textFaults(player.email, 'email', say('The e-mail address'), LIMITS.emailLength);
  yield* textFaults(player.club, 'club', say('The club'));
  yield* textFaults(player.wdrId, 'wdrId', say('The WDR id'));
  yield* textFaults(player.note, 'note', say('The note'), LIMITS.reasonLength);
  yield* textFaults(player.table, 'table', say('The table'));
  yield* entryFaults(player);
  for (const { text } of player.aliases)
    yield* nameFaults(text, 'aliases', say('Another name or address'), LIMITS.emailLength);
  if (player.person !== null) yield* textFaults(player.person, 'person', say('The person’s id'));
  yield* choiceFaults(player.status, 'status', say('The status'), PLAYER_STATUSES);
  for (const power of player.preferences) {
    yield* choiceFaults(power, 'preferences', say('A preferred power'), powersOf(variant));
  }
  const repeated = firstRepeated(player.preferences);
  if (repeated) {
    yield problem(
      'named-twice',
      'preferences',
      say('{power} is preferred twice. List it once.', { power: powerName(variant, repeated) }),
    );
  }
}

export function* unknownPlayerFaults(tournament: Tournament, ids: Iterable<PlayerId>, field: string): Faults {
  for (const id of ids) {
    if (findPlayer(tournament, id)) continue;
    yield problem(
      'unknown-player',
      field,
      say('No player has the id “{id}”. Add them to the players, or correct the id.', { id }),
    );
  }
}

/** The same for a pair in either order. */
export function pairKey(pair: Pair): string {
  return JSON.stringify(pair.toSorted());
}

function* pairFaults(tournament: Tournament): Faults {
  const seen = new Set<string>();
  for (const pair of tournament.apart) {
    yield* unknownPlayerFaults(tournament, pair, '');
    const [first, second] = [playerName(tournament, pair[0]), playerName(tournament, pair[1])];
    if (pair[0] === pair[1])
      yield problem(
        'same-player',
        '',
        say('{first} is paired with themselves. Name two players.', { first }),
      );
    if (seen.has(pairKey(pair)))
      yield problem(
        'named-twice',
        '',
        say('{first} and {second} are listed twice. List them once.', { first, second }),
      );
    seen.add(pairKey(pair));
  }
}
