import { type Message, say, sayAs } from '../words/message.ts';
import type { Board, PublicBoard } from './board.ts';
import type { PlayerId } from './player.ts';

export const ROUND_STATES = ['planned', 'roll-call', 'draft', 'released', 'finished'] as const;
export type RoundState = (typeof ROUND_STATES)[number];

export const ROUND_STATE_NAMES: Readonly<Record<RoundState, Message>> = {
  planned: sayAs('of a round', 'Planned'),
  'roll-call': say('Roll call'),
  draft: say('Being seated'),
  released: say('In play'),
  finished: sayAs('of a round', 'Finished'),
};

/** A standby plays only if needed. Someone sitting out gets the sit-out points, unless seated after all. */
export const ATTENDANCES = ['playing', 'standby', 'two-boards', 'sitting-out'] as const;
export type Attendance = (typeof ATTENDANCES)[number];

/** What someone who is playing will do if the numbers need it. */
export const OFFERS = ['sit-out', 'two-boards'] as const;

export type Offer = (typeof OFFERS)[number];

/** Who has made each offer, sorted by id. */
export type Offers = Readonly<Record<Offer, readonly PlayerId[]>>;

export const NO_OFFERS: Offers = { 'sit-out': [], 'two-boards': [] };

export function offersOf(players: (offer: Offer) => readonly PlayerId[]): Offers {
  return { 'sit-out': players('sit-out').toSorted(), 'two-boards': players('two-boards').toSorted() };
}

export const GROUPINGS = ['mixed', 'by-standing'] as const;
export const POWER_CHOICES = ['fewest-repeats', 'preferences', 'random', 'at-table'] as const;

/** How a round's boards are seated. */
export interface SeatingOptions {
  readonly grouping: (typeof GROUPINGS)[number];
  /** Players who get boards of their own, such as beginners or the top 21. */
  readonly pool: readonly PlayerId[];
  readonly powers: (typeof POWER_CHOICES)[number];
}

/** How the last seating made whole boards, so that the next can do the same, or undo what it asked of players. */
export interface ChosenWay {
  readonly id: string;
  /** The director chose whom to ask, so the next seating asks them again. */
  readonly isNamed?: boolean;
  readonly asked: readonly {
    readonly player: PlayerId;
    readonly from: Attendance;
    readonly to: Attendance;
  }[];
}

/** The fields that others than the director may be shown. */
export interface PublicRound {
  /** From 1, with no gaps. */
  readonly number: number;
  readonly state: RoundState;
  /** The venue's wall-clock time, as `2027-03-06T09:30`, or empty. */
  readonly startsAt: string;
  /** This round's own system, in place of the tournament's. */
  readonly scoring: string | null;
  readonly multiplier: number;
  /** Its results are added in full, and are not among those that are sorted and weighted. */
  readonly alwaysCounts: boolean;
  readonly teamRound: boolean;
  /** The last game year, in place of the tournament's. */
  readonly lastYear: number | null;
  /** Those who answered the roll call. A seat needs no answer: a substitute may never have given one. */
  readonly attendance: ReadonlyMap<PlayerId, Attendance>;
  readonly offers: Offers;
  readonly boards: readonly PublicBoard[];
}

export interface Round extends PublicRound {
  readonly boards: readonly Board[];
  /** The random seed of the seating, so that it can be repeated. */
  readonly seed: number | null;
  readonly seating: SeatingOptions;
  readonly way: ChosenWay | null;
}

export function newRound(number: number): Round {
  return {
    number,
    state: 'planned',
    startsAt: '',
    scoring: null,
    multiplier: 1,
    alwaysCounts: false,
    teamRound: false,
    lastYear: null,
    attendance: new Map(),
    offers: NO_OFFERS,
    seed: null,
    seating: { grouping: 'mixed', pool: [], powers: 'fewest-repeats' },
    way: null,
    boards: [],
  };
}

/** Whether players know their boards. Only such rounds are public, take results and are scored. */
export function isReleased(round: PublicRound): boolean {
  return round.state === 'released' || round.state === 'finished';
}

/** Whether a board is public. The finalists' seed order is, from the moment it is confirmed. */
export function isCalled(round: PublicRound, board: PublicBoard): boolean {
  return isReleased(round) || board.top !== null;
}

export function attending(round: PublicRound, attendance: Attendance): PlayerId[] {
  return [...round.attendance].filter(([, answer]) => answer === attendance).map(([player]) => player);
}

/** In play, as after a late board or a correction. What a finished round has shown stays shown. */
export function reopened(round: Round): Round {
  const boards =
    round.state === 'finished' ? round.boards.map((board) => ({ ...board, published: true })) : round.boards;
  return { ...round, state: 'released', boards };
}
