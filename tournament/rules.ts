import { USUAL_JOINT_WIN_WORTH } from '../scoring/score-board.ts';

export const SECRECIES = ['live', 'frozen', 'hidden'] as const;
export type Secrecy = (typeof SECRECIES)[number];

export const TIE_BREAK_IDS = [
  'best-game',
  'next-best-games',
  'total-centres',
  'head-to-head',
  'board-tops',
  'dropped-results',
] as const;
export type TieBreakId = (typeof TIE_BREAK_IDS)[number];

export const SELECTION_METHOD_IDS = [
  'french',
  'seed-order',
  'seed-order-later-pick',
  'preferences',
  'random',
  'auction',
] as const;
export type SelectionMethodId = (typeof SELECTION_METHOD_IDS)[number];

export const TOP_BOARD_TIES = ['later-picker', 'higher-seed', 'higher-total'] as const;

export type TopBoardTies = (typeof TOP_BOARD_TIES)[number];

/** The weights of a player who has at least this many results to weight. */
export interface WeightsFrom {
  readonly results: number;
  readonly weights: readonly number[];
}

export interface TotalRule {
  /** What makes one result. */
  readonly over: 'rounds' | 'games';
  /** Factors on a player's results, best first. */
  readonly weights: readonly number[];
  /** In rising order of results. The last that a player reaches takes the place of `weights`. */
  readonly weightsFrom: readonly WeightsFrom[];
  /** The factor on each result beyond the weights. With no weights and 1 here, everything counts in full. */
  readonly rest: number;
  /** With `average`, the results beyond the weights are averaged into one before `rest` applies. */
  readonly restAs: 'each' | 'average';
  /** If set, the sum is divided by the number of games played plus this. */
  readonly divideByGamesPlus: number | null;
}

export interface TopBoardRule {
  readonly decides: number;
  readonly method: SelectionMethodId;
  /** Between finalists who are equal on the board. Null leaves it to the method. */
  readonly ties: TopBoardTies | null;
  /** The id of the ranking that gives the seeds, or null for the standings. */
  readonly qualifyBy: string | null;
  /** The final's own last game year, in place of its round's. */
  readonly lastYear: number | null;
}

/** The leaders after one round play the next among themselves, while the others play on. */
export interface CutRule {
  readonly afterRound: number;
  readonly players: number;
  /** The factor on their boards. */
  readonly multiplier: number;
  /** The id of the ranking that says who leads, or null for the standings. */
  readonly qualifyBy: string | null;
}

/** The same games under another total, for qualification or another title. */
export interface FurtherRanking {
  /** Permanent, and part of its address. */
  readonly id: string;
  readonly name: string;
  readonly total: TotalRule;
  /** Null for the tournament's. */
  readonly tieBreaks: readonly TieBreakId[] | null;
  readonly throughRound: number | null;
  /** How many of its first places get an award. */
  readonly awarded: number;
}

/** Nobody plays in more than `most` of the rounds, or of those up to `throughRound`. */
export interface RoundLimit {
  readonly most: number;
  readonly throughRound: number | null;
}

export interface VoteRules {
  /** Draws include all survivors. */
  readonly dias: boolean;
  /** The first game year during which a vote may be held. */
  readonly earliestYear: number | null;
  /** The fewest centres with which a power may be conceded the game. */
  readonly leastToConcede: number;
  /** The game may be conceded only to a power that no other has more centres than. */
  readonly concedesToLeader: boolean;
  readonly tellsVetoes: boolean;
  /** Once this many of a board's votes have failed, its later ones are open. Null keeps them all secret. */
  readonly openAfter: number | null;
  /** If set, a vote passes when those in favour hold this many centres; else it must be unanimous. */
  readonly passesOnCentres: number | null;
}

/** The fields that others than the director may be shown. */
export interface PublicRules {
  readonly scoring: string;
  readonly total: TotalRule;
  readonly twoBoards: 'best' | 'sum';
  readonly sitOutPoints: number;
  /** Only a player's first sit-out earns the points. */
  readonly sitOutOnce: boolean;
  readonly tieBreaks: readonly TieBreakId[];
  readonly bestCountry: 'score' | 'centres';
  readonly bestCountryOnTopBoard: boolean;
  /** A game that another power won is not a best country. */
  readonly bestCountrySkipsLosses: boolean;
  readonly secrecy: Secrecy;
  /** Until they are, only the director's standings include the handicaps. */
  readonly handicapsRevealed: boolean;
  /** The last game year, or null where games run to a result or to the clock. */
  readonly lastYear: number | null;
  /** The final that is planned for the last round. */
  readonly topBoard: TopBoardRule | null;
  readonly cut: CutRule | null;
  readonly rankings: readonly FurtherRanking[];
  readonly roundLimit: RoundLimit | null;
  readonly votes: VoteRules;
  readonly selfRegistration: boolean;
  /** Players may answer a roll call from their own phones. */
  readonly phoneCheckIn: boolean;
  /** Whoever signed up for a round, and answers its roll call, is not asked to sit out. */
  readonly signUpGuaranteesSeat: boolean;
  /** How many game years a recorded game is shown behind the table; null hides it until the board ends. */
  readonly gameDelay: number | null;
  /** A team scores its best so many games; null counts them all. */
  readonly teamGames: number | null;
  /** In a team round, no two team-mates play the same power. */
  readonly teamPowers: boolean;
  /** What each joint winner gets, as a fraction of a solo. */
  readonly jointWinWorth: number;
}

export interface Rules extends PublicRules {
  /** Reports from tables and recorders count at once, without the director accepting them. */
  readonly trustsReports: boolean;
}

export const DEFAULT_RULES: Rules = {
  scoring: 'sum-of-squares',
  total: { over: 'rounds', weights: [], weightsFrom: [], rest: 1, restAs: 'each', divideByGamesPlus: null },
  twoBoards: 'best',
  sitOutPoints: 0,
  sitOutOnce: false,
  tieBreaks: [],
  bestCountry: 'score',
  bestCountryOnTopBoard: true,
  bestCountrySkipsLosses: false,
  secrecy: 'live',
  handicapsRevealed: false,
  lastYear: null,
  topBoard: null,
  cut: null,
  rankings: [],
  roundLimit: null,
  votes: {
    dias: false,
    earliestYear: null,
    leastToConcede: 1,
    concedesToLeader: false,
    tellsVetoes: false,
    openAfter: null,
    passesOnCentres: null,
  },
  trustsReports: false,
  selfRegistration: false,
  phoneCheckIn: true,
  signUpGuaranteesSeat: false,
  gameDelay: 0,
  teamGames: null,
  teamPowers: false,
  jointWinWorth: USUAL_JOINT_WIN_WORTH,
};

export const USUAL_TOP_BOARD: TopBoardRule = {
  decides: 1,
  method: 'french',
  ties: null,
  qualifyBy: null,
  lastYear: null,
};
