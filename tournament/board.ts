import { type BoardResult, type Counts, type Ending, NO_RESULT } from '../diplomacy/result.ts';
import type { Power } from '../diplomacy/variant.ts';
import type { PlayerId } from './player.ts';
import type { SelectionMethodId, TopBoardTies } from './rules.ts';

export type BoardId = string;

export const CREDITS = ['starter', 'finisher', 'neither', 'split'] as const;
export type Credit = (typeof CREDITS)[number];

export interface Replacement {
  readonly player: PlayerId;
  /** The first year that the new player played. */
  readonly year: number;
  /** Whose game it is, between this player and whoever had the credit before. */
  readonly credit: Credit;
}

export interface Override {
  readonly score: number;
  readonly reason: string;
}

/** The fields that others than the director may be shown. */
export interface PublicSeat {
  /** Null until it is picked, on a top board or where powers are picked at the table. */
  readonly power: Power | null;
  /** Who started. Null for a power in civil disorder, or a seat not yet filled in a draft. */
  readonly player: PlayerId | null;
  /** In the order in which they sat down. */
  readonly replacements: readonly Replacement[];
  readonly override: Override | null;
  /** The second country that comes with this power, in a variant that pairs them. */
  readonly pairedWith: string | null;
}

export interface Seat extends PublicSeat {
  /** Seating the round again leaves a pinned seat as it is. */
  readonly pinned: boolean;
}

export interface TopBoard {
  /** How many of the tournament's first places this board decides. */
  readonly decides: number;
  readonly method: SelectionMethodId;
  /** Null leaves it to the method. */
  readonly ties: TopBoardTies | null;
  /** As confirmed by the director, seed 1 first. Empty if an imported file did not give them. */
  readonly seeds: readonly PlayerId[];
  /** First picker first. Under the French method it grows as the finalists join the line. */
  readonly pickOrder: readonly PlayerId[];
}

export type Proposal = Extract<Ending, { type: 'draw' | 'concession' }>;

/** Which way each power voted, in the usual order of the powers. */
export interface NamedBallots {
  readonly inFavour: readonly Power[];
  readonly against: readonly Power[];
}

/** All that is kept of a vote. */
export interface VoteOutcome {
  /** The game year during which it was held. */
  readonly year: number;
  readonly proposal: Proposal;
  readonly passed: boolean;
  /** Null unless the rules tell it. */
  readonly vetoes: number | null;
  /** Null for a secret vote. */
  readonly ballots: NamedBallots | null;
}

/** In One Chair Short, two players trade countries after an odd year. Each is named by the seat they started in. */
export interface Swap {
  readonly year: number;
  readonly first: Power;
  readonly second: Power;
}

/** Who owned each centre of the standard map at the end of a year. Neutral centres are absent. */
export type OwnersByYear = Readonly<Record<number, Readonly<Record<string, Power>>>>;

/** The fields that others than the director may be shown. */
export interface PublicBoard {
  /** Permanent within the tournament; the name may change. */
  readonly id: BoardId;
  /** Unique within the tournament, and part of the board's address. */
  readonly name: string;
  /** Where in the room it is played. May be empty. */
  readonly table: string;
  readonly variant: string;
  /** The language in which its orders are written, if not the tournament's. */
  readonly language: string | null;
  /** One for each of the variant's powers. Their order means nothing; `seatsInOrder` gives the usual one. */
  readonly seats: readonly PublicSeat[];
  readonly result: BoardResult;
  /** As typed from the score sheet's grid. It draws a map, and is never scored. */
  readonly owners: OwnersByYear;
  readonly top: TopBoard | null;
  /** This board's own system, in place of its round's. */
  readonly scoring: string | null;
  /** Applied on top of its round's. */
  readonly multiplier: number;
  /** This board's own last game year, in place of its round's. */
  readonly lastYear: number | null;
  /** False for a side game, which is scored and shown but adds to no total, tie-break or award. */
  readonly counts: boolean;
  /** Oldest first, like `swaps`. */
  readonly votes: readonly VoteOutcome[];
  readonly swaps: readonly Swap[];
  /** Time is up, and the table must send its final counts. It does not end the board. */
  readonly timeCalled: boolean;
}

export interface Board extends PublicBoard {
  readonly seats: readonly Seat[];
  /** The years whose counts came from the recorded game alone, each with any typed counts that they replaced. */
  readonly fed: Readonly<Record<number, Counts | null>>;
  readonly callsDirector: boolean;
  /** Its round had finished and has been reopened, so frozen standings go on showing it. */
  readonly published: boolean;
}

export function newSeat(power: Power | null, player: PlayerId | null): Seat {
  return { power, player, replacements: [], override: null, pinned: false, pairedWith: null };
}

export function newBoard(id: BoardId, name: string, variant: string, seats: readonly Seat[]): Board {
  return {
    id,
    name,
    table: '',
    variant,
    language: null,
    seats,
    result: NO_RESULT,
    owners: {},
    fed: {},
    top: null,
    scoring: null,
    multiplier: 1,
    lastYear: null,
    counts: true,
    votes: [],
    swaps: [],
    timeCalled: false,
    callsDirector: false,
    published: false,
  };
}

export function seatOf<S extends PublicSeat>(
  board: { readonly seats: readonly S[] },
  power: Power,
): S | undefined {
  return board.seats.find((seat) => seat.power === power);
}

/** In the order of `powers`, then the seats that have no power yet. */
export function seatsInOrder<S extends PublicSeat>(
  board: { readonly seats: readonly S[] },
  powers: readonly Power[],
): S[] {
  const place = (seat: S): number => (seat.power === null ? powers.length : powers.indexOf(seat.power));
  return board.seats.toSorted((a, b) => place(a) - place(b));
}

/** Everyone who has held the seat, the starter first. */
export function seatHolders(seat: PublicSeat): PlayerId[] {
  const later = seat.replacements.map((replacement) => replacement.player);
  return seat.player === null ? later : [seat.player, ...later];
}

export function currentPlayer(seat: PublicSeat): PlayerId | null {
  return seat.replacements.at(-1)?.player ?? seat.player;
}

export function hasHeld({ player, replacements }: PublicSeat, id: PlayerId): boolean {
  return player === id || replacements.some((replacement) => replacement.player === id);
}

export function boardPlayers(board: PublicBoard): PlayerId[] {
  return board.seats.flatMap(seatHolders);
}
