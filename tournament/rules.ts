import { USUAL_JOINT_WIN_WORTH } from '../scoring/score-board.ts';

export const SECRECIES = ['live', 'frozen', 'hidden'] as const;
export type Secrecy = (typeof SECRECIES)[number];

export const TIE_BREAK_IDS = [
  'best-game',
  'next-best-games',
  'total-centres',
  'head-to-head',
  'board-tops',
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

export interface TotalRule {
  /** What makes one result. */
  readonly over: 'rounds' | 'games';
  /** Factors on a player's results, best first. */
  readonly weights: readonly number[];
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
}

export interface VoteRules {
  /** Draws include all survivors. */
  readonly dias: boolean;
  /** The first game year during which a vote may be held. */
  readonly earliestYear: number | null;
  /** The fewest centres with which a power may be conceded the game. */
  readonly leastToConcede: number;
  readonly tellsVetoes: boolean;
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
  readonly secrecy: Secrecy;
  /** Until they are, only the director's standings include the handicaps. */
  readonly handicapsRevealed: boolean;
  /** The last game year, or null where games run to a result or to the clock. */
  readonly lastYear: number | null;
  /** The final that is planned for the last round. */
  readonly topBoard: TopBoardRule | null;
  readonly votes: VoteRules;
  readonly selfRegistration: boolean;
  /** How many game years a recorded game is shown behind the table; null hides it until the board ends. */
  readonly gameDelay: number | null;
  /** A team scores its best so many games; null counts them all. */
  readonly teamGames: number | null;
  /** What each joint winner gets, as a fraction of a solo. */
  readonly jointWinWorth: number;
}

export interface Rules extends PublicRules {
  /** Reports from tables and recorders count at once, without the director accepting them. */
  readonly trustsReports: boolean;
}

export const DEFAULT_RULES: Rules = {
  scoring: 'sum-of-squares',
  total: { over: 'rounds', weights: [], rest: 1, restAs: 'each', divideByGamesPlus: null },
  twoBoards: 'best',
  sitOutPoints: 0,
  sitOutOnce: false,
  tieBreaks: [],
  bestCountry: 'score',
  bestCountryOnTopBoard: true,
  secrecy: 'live',
  handicapsRevealed: false,
  lastYear: null,
  topBoard: null,
  votes: { dias: false, earliestYear: null, leastToConcede: 1, tellsVetoes: false, passesOnCentres: null },
  trustsReports: false,
  selfRegistration: false,
  gameDelay: 0,
  teamGames: null,
  jointWinWorth: USUAL_JOINT_WIN_WORTH,
};
