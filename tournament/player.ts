import type { Power } from '../diplomacy/variant.ts';

export type PlayerId = string;

/** `pending` is someone who registered from their own phone and awaits the director's approval, or a place. */
export const PLAYER_STATUSES = ['pending', 'registered', 'withdrawn'] as const;
export type PlayerStatus = (typeof PLAYER_STATUSES)[number];

/** The fields that others than the director may be shown. */
export interface PublicPlayer {
  readonly id: PlayerId;
  readonly name: string;
  readonly club: string;
  /** The player's number at the World Diplomacy Reference. */
  readonly wdrId: string;
  /** A withdrawn player keeps their games and rank, and is left out of roll calls and the top board. */
  readonly status: PlayerStatus;
  readonly unranked: boolean;
  /** Added to the total, and secret until the rules reveal it. */
  readonly handicap: number;
  /** Who this is across tournaments. Nothing done to the person alters the entry. */
  readonly person: string | null;
  /** The rounds that they mean to play. Null if they have not said, and for all but the desk. */
  readonly plans: readonly number[] | null;
}

export const ALIAS_KINDS = ['name', 'email', 'id'] as const;

/** A name, an address or another program's number by which a sheet may list a player. */
export interface Alias {
  readonly kind: (typeof ALIAS_KINDS)[number];
  readonly text: string;
}

/** One entry in one tournament. It holds its own name, so a finished event never changes. */
export interface Player extends PublicPlayer {
  /** Empty when unknown, like `club` and `wdrId`. */
  readonly email: string;
  readonly paid: boolean;
  readonly newcomer: boolean;
  /** Records the games that they play in, so the seating spreads such players over the boards. */
  readonly recorder: boolean;
  readonly declinesTopBoard: boolean;
  readonly declinesCut: boolean;
  /** For the director alone. */
  readonly note: string;
  /** Where they must sit, as for a wheelchair. Empty for anywhere. */
  readonly table: string;
  /** Most wanted first; perhaps only some of the powers. */
  readonly preferences: readonly Power[];
  /** The director has said that this is not the same person as an earlier entry with a similar name. */
  readonly namesake: boolean;
  /** Left by merges, corrections and the director's answers, so that an old sheet brings nobody back. */
  readonly aliases: readonly Alias[];
  /** To the director's own questions, by the id of each. */
  readonly answers: Readonly<Record<string, string>>;
  /** The name of the fee that they chose, or empty. */
  readonly fee: string;
  /** Null where nothing was paid, or nobody noted how much. */
  readonly amountPaid: number | null;
  /** Such as "cash". */
  readonly paidBy: string;
  /** Of their mail. Null follows the tournament's. */
  readonly language: string | null;
  /** Someone who is pending and has this is on the waiting list, where the lowest goes first. */
  readonly queued: number | null;
  /** Their link was shown to whoever sent the form, who may not own the address. */
  readonly linkShown: boolean;
  /** Someone has signed up again with this name and address, and waits for the director. */
  readonly claimed: boolean;
}

export function newPlayer(id: PlayerId, name: string): Player {
  return {
    id,
    name,
    email: '',
    club: '',
    wdrId: '',
    status: 'registered',
    paid: false,
    unranked: false,
    newcomer: false,
    recorder: false,
    declinesTopBoard: false,
    declinesCut: false,
    note: '',
    table: '',
    preferences: [],
    handicap: 0,
    person: null,
    namesake: false,
    aliases: [],
    plans: null,
    answers: {},
    fee: '',
    amountPaid: null,
    paidBy: '',
    language: null,
    queued: null,
    linkShown: false,
    claimed: false,
  };
}

/** For a seat on the top board. */
export function isEligible({ status, unranked }: PublicPlayer): boolean {
  return status === 'registered' && !unranked;
}
