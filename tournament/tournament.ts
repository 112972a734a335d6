import type { WrittenOrder } from '../adjudicator/ruling.ts';
import type { Counts, Ending } from '../diplomacy/result.ts';
import { STANDARD } from '../diplomacy/standard.ts';
import type { Power, Variant } from '../diplomacy/variant.ts';
import type { Words } from '../words/message.ts';
import type { BoardId } from './board.ts';
import type { Player, PlayerId, PublicPlayer } from './player.ts';
import type { PublicRound, Round } from './round.ts';
import type { PublicRules } from './rules.ts';
import { DEFAULT_RULES, type Rules } from './rules.ts';
import type { Fees, SignUpTerms } from './sign-up/terms.ts';
import { NO_FEES, NO_SIGN_UP } from './sign-up/terms.ts';

export type Pair = readonly [PlayerId, PlayerId];

/** A scoring system of the director's own making. */
export interface OwnSystem {
  /** Starts with `own-`, so that no built-in system can ever take it. */
  readonly id: string;
  readonly name: string;
  readonly formula: string;
}

/** A bonus, or with negative points a penalty, on a player's total. */
export interface Adjustment {
  readonly id: string;
  readonly player: PlayerId;
  readonly points: number;
  readonly reason: string;
}

export interface Award {
  readonly id: string;
  readonly name: string;
  /** Set when this is the director overruling that power's best country. */
  readonly power: Power | null;
  readonly winners: readonly PlayerId[];
  /** Players are voting on it. Their ballots are kept apart from the tournament. */
  readonly voting: boolean;
}

export interface Team {
  readonly id: string;
  readonly name: string;
  readonly players: readonly PlayerId[];
}

/** A year's counts awaiting the director. A board has at most one for each source and year. */
export interface Report {
  readonly board: BoardId;
  readonly source: 'table' | 'recorder';
  readonly year: number;
  readonly counts: Counts;
  readonly ending: Ending | null;
}

/**
 * A report that did not stand, kept until someone has heard of it: the director rejected it,
 * or the recorder went back over it after the board had ended.
 */
export interface DroppedReport extends Report {
  readonly by: 'director' | 'recorder';
}

/** A decision from the rulings desk, as it was given. */
export interface Ruling {
  readonly id: string;
  /** Where the question arose, such as "Board 2-3, fall 1904". */
  readonly occasion: string;
  readonly written: readonly WrittenOrder[];
  readonly outcome: readonly Words[];
  readonly remark: string;
  /** The venue's wall-clock time, as `2027-03-06T09:30`, or empty. */
  readonly givenAt: string;
}

/** For everyone, unless it names a board or a player. */
export interface Bulletin {
  readonly id: string;
  readonly text: string;
  readonly board: BoardId | null;
  readonly player: PlayerId | null;
}

/** That something was erased, so that an installation which is sent a copy erases it from its own history too. */
export interface Erasure {
  readonly id: string;
  readonly what: 'details' | 'name';
  /** Null for everyone. */
  readonly player: PlayerId | null;
}

/** The fields that others than the director may be shown. Whatever only reads these asks for this type, and so serves every audience. */
export interface PublicTournament {
  /** Permanent: it is in every address and printed QR code. */
  readonly slug: string;
  readonly name: string;
  readonly venue: string;
  /** The director's own words for the event's page, in Markdown. */
  readonly about: string;
  readonly contact: string;
  /** An IANA name. Null follows the computer that runs Topboard. */
  readonly timeZone: string | null;
  readonly signUp: SignUpTerms;
  readonly fees: Fees;
  /** Oldest first. */
  readonly bulletins: readonly Bulletin[];
  /** Of its paper, screens and orders, as a code such as `fr`. Null leaves paper and screens to whoever opens them. */
  readonly language: string | null;
  /** The variant of new boards. */
  readonly variant: string;
  readonly rules: PublicRules;
  readonly players: readonly PublicPlayer[];
  readonly rounds: readonly PublicRound[];
  readonly ownSystems: readonly OwnSystem[];
  readonly ownVariants: readonly Variant[];
  readonly adjustments: readonly Adjustment[];
  readonly awards: readonly Award[];
  readonly teams: readonly Team[];
  /** Who made the cut, as the director confirmed it. Sorted by id, so that the order tells nothing. */
  readonly madeCut: readonly PlayerId[];
  /** A locked tournament takes no change but unlocking. */
  readonly locked: boolean;
}

/** The facts of one event. Scores, totals and ranks are always derived from these, never stored. */
export interface Tournament extends PublicTournament {
  readonly rounds: readonly Round[];
  readonly players: readonly Player[];
  readonly rules: Rules;
  /** Pairs that the seating keeps on different boards. */
  readonly apart: readonly Pair[];
  /** Oldest first, like `rulings`. */
  readonly reports: readonly Report[];
  readonly droppedReports: readonly DroppedReport[];
  readonly rulings: readonly Ruling[];
  /** What the awards ceremony has revealed, in that order, by the keys of its steps. */
  readonly announced: readonly string[];
  /** How many steps that was. Older files and databases give this alone. */
  readonly revealed: number;
  readonly erasures: readonly Erasure[];
  /** The ids of everything that has been removed, sorted. */
  readonly retiredIds: readonly string[];
}

/** With the reports that await the director, or those of them that one audience may see. */
export interface ReportedTournament extends PublicTournament {
  readonly reports: readonly Report[];
}

export function newTournament(slug: string, name: string): Tournament {
  return {
    slug,
    name,
    venue: '',
    about: '',
    contact: '',
    timeZone: null,
    signUp: NO_SIGN_UP,
    fees: NO_FEES,
    bulletins: [],
    erasures: [],
    language: null,
    variant: STANDARD.id,
    rules: DEFAULT_RULES,
    players: [],
    apart: [],
    rounds: [],
    ownSystems: [],
    ownVariants: [],
    adjustments: [],
    awards: [],
    teams: [],
    madeCut: [],
    reports: [],
    droppedReports: [],
    rulings: [],
    announced: [],
    revealed: 0,
    locked: false,
    retiredIds: [],
  };
}
