import { problem } from '../../diplomacy/problem.ts';
import { powerName, powersOf, type Variant } from '../../diplomacy/variant.ts';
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
    yield problem('id-taken', 'players', `Two players have the id “${repeated}”. Give each their own.`);
  }
  yield* within('Pairs to keep apart', 'apart', pairFaults(tournament));
}

export function* rosterSizeFaults(size: number): Faults {
  if (size > LIMITS.players) {
    yield problem(
      'too-many',
      'players',
      `A tournament holds at most ${LIMITS.players} players, and this makes ${size}. Leave some out.`,
    );
  }
}

/** "Player 3 (Ada Okoro)", without the name where that is itself at fault. */
export function playerPlace(index: number, { name }: Player): string {
  const [fault] = nameFaults(name, 'name', 'The name');
  return fault ? `Player ${index + 1}` : `Player ${index + 1} (${name})`;
}

export function* playerFaults(player: Player, variant: Variant): Faults {
  yield* segmentFaults(player.id, 'id', 'The id');
  yield* nameFaults(player.name, 'name', 'The name');
  yield* textFaults(player.email, 'email', 'The e-mail address', LIMITS.emailLength);
  yield* textFaults(player.club, 'club', 'The club');
  yield* textFaults(player.wdrId, 'wdrId', 'The WDR id');
  if (player.person !== null) yield* textFaults(player.person, 'person', 'The person’s id');
  yield* choiceFaults(player.status, 'status', 'The status', PLAYER_STATUSES);
  for (const power of player.preferences) {
    yield* choiceFaults(power, 'preferences', 'A preferred power', powersOf(variant));
  }
  const repeated = firstRepeated(player.preferences);
  if (repeated) {
    yield problem(
      'named-twice',
      'preferences',
      `${powerName(variant, repeated)} is preferred twice. List it once.`,
    );
  }
}

export function* unknownPlayerFaults(tournament: Tournament, ids: Iterable<PlayerId>, field: string): Faults {
  for (const id of ids) {
    if (findPlayer(tournament, id)) continue;
    yield problem(
      'unknown-player',
      field,
      `No player has the id “${id}”. Add them to the players, or correct the id.`,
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
    const [first, second] = pair.map((id) => playerName(tournament, id));
    if (pair[0] === pair[1])
      yield problem('same-player', '', `${first} is paired with themselves. Name two players.`);
    if (seen.has(pairKey(pair)))
      yield problem('named-twice', '', `${first} and ${second} are listed twice. List them once.`);
    seen.add(pairKey(pair));
  }
}
