import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import { type ByPower, type Power, powersOf, type Variant } from '../diplomacy/variant.ts';
import { say, sentences } from '../words/message.ts';

/** Who plays each power on one board. */
export type Lineup = ByPower<string>;

/** A board as it was played: a power lists several people where one replaced another. */
export type PlayedBoard = ByPower<string | readonly string[] | null>;

export interface BoardShape {
  /** The powers to fill. One in civil disorder is left out. */
  readonly powers: readonly Power[];
  /** Seats that are settled already. Their holders are among the request's players. */
  readonly pinned: Lineup;
}

/** The boards that a player is wanted on, by their places in the request, both ends included. */
export interface Placing {
  readonly player: string;
  readonly first: number;
  readonly last: number;
}

export interface PreferenceList {
  readonly player: string;
  /** The player with the highest number is served first. */
  readonly rank: number;
  readonly powers: readonly Power[];
}

export interface Geography {
  /** One side of the map. Every other power is on the other. */
  readonly west: readonly Power[];
  readonly neighbours: readonly (readonly [Power, Power])[];
}

/** Plain data, so that it can cross to a worker thread. */
export interface SeatingRequest {
  readonly players: readonly string[];
  /** The boards of each earlier round. They may name people who are absent now, and so may `apart`. */
  readonly history: readonly (readonly PlayedBoard[])[];
  readonly apart: readonly (readonly [string, string])[];
  /** Those of the players who play two boards. */
  readonly double: readonly string[];
  /** Including this one. */
  readonly roundsLeft: number;
  readonly seed: number;
  readonly boards: readonly BoardShape[];
  /** Boards of this round that are not part of the seating. Nobody gets a power that they hold there. */
  readonly alongside?: readonly PlayedBoard[];
  readonly placings?: readonly Placing[];
  /** Players who fill the first boards among themselves, whatever flaws that costs. Each plays one board. */
  readonly separate?: readonly string[];
  /** With any but the default, `fewest-repeats`, boards are seated with no thought of past powers. */
  readonly powers?: 'fewest-repeats' | 'preferences' | 'random' | 'at-table';
  readonly preferences?: readonly PreferenceList[];
  /** Teams in which no two may have the same power. */
  readonly teams?: readonly (readonly string[])[];
  /** Groups to spread over the boards where that costs nothing, such as a club. */
  readonly spread?: readonly (readonly string[])[];
  readonly geography?: Geography | undefined;
}

export function mindsPowers({ powers = 'fewest-repeats' }: Pick<SeatingRequest, 'powers'>): boolean {
  return powers === 'fewest-repeats';
}

export interface Seating {
  /** One for each shape in the request, in the same order. */
  readonly boards: readonly Lineup[];
}

/** The shapes of as many full boards as the seats make. */
export function fullBoards(seatCount: number, variant: Variant): Checked<BoardShape[]> {
  const powers = powersOf(variant);
  const size = powers.length;
  const over = seatCount % size;
  if (seatCount === 0) {
    return refuse(
      'no-players',
      'players',
      say('There is nobody to seat. List at least {size} players.', { size }),
    );
  }
  if (over > 0) {
    const missing = size - over;
    const remedy =
      seatCount < size
        ? say('Add {players, plural, one {# player} other {# players}}.', { players: missing })
        : say(
            'Leave out {players, plural, one {# player} other {# players}}, add {missing}, or have {missing} more play two boards.',
            { players: over, missing },
          );
    return refuse(
      'seats-do-not-divide',
      'players',
      sentences(
        say('Boards of {size} cannot be made from {seats, plural, one {# seat} other {# seats}}.', {
          size,
          seats: seatCount,
        }),
        remedy,
      ),
    );
  }
  return accept(Array.from({ length: seatCount / size }, () => ({ powers, pinned: {} })));
}
