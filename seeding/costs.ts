import type { Experience } from './history.ts';
import type { DrawRequest } from './request.ts';
import type { Room } from './room.ts';

/** What one flaw of each kind costs during one pass of the search. */
export interface Weights {
  readonly samePowerTwice: number;
  readonly notApart: number;
  readonly repeatedPower: number;
  readonly meeting: number;
}

export interface Costs {
  readonly weights: Weights;
  readonly playerCount: number;
  /** For two players on one board, at `first * playerCount + second`. */
  readonly ofPair: Float64Array;
  /** For a player with a power, at `power * playerCount + player`. */
  readonly ofPower: Float64Array;
}

/** Returns a function that prices the flaws. Each call overwrites the tables of the call before. */
export function pricing(
  { players, apart }: DrawRequest,
  room: Room,
  experience: Experience,
): (weights: Weights) => Costs {
  const playerCount = players.length;
  const places = new Map(players.map((player, place) => [player, place]));
  const ofPair = new Float64Array(playerCount * playerCount);
  const ofPower = new Float64Array(room.powers.length * playerCount);

  function setPair(first: string, second: string, cost: number): void {
    const row = places.get(first);
    const column = places.get(second);
    if (row === undefined || column === undefined) return;
    ofPair[row * playerCount + column] = cost;
    ofPair[column * playerCount + row] = cost;
  }

  return (weights) => {
    for (const [place, player] of players.entries()) {
      for (const [opponent, times] of experience.opponents.get(player) ?? []) {
        setPair(player, opponent, times * weights.meeting);
      }
      for (const [index, power] of room.powers.entries()) {
        const hasPlayed = experience.powers.get(player)?.has(power);
        ofPower[index * playerCount + place] = hasPlayed ? weights.repeatedPower : 0;
      }
    }
    for (const [first, second] of apart) {
      const times = experience.opponents.get(first)?.get(second) ?? 0;
      setPair(first, second, weights.notApart + times * weights.meeting);
    }
    return { weights, playerCount, ofPair, ofPower };
  };
}
