export const SECRECIES = ['live', 'frozen', 'hidden'] as const;
export type Secrecy = (typeof SECRECIES)[number];

export const TIE_BREAK_IDS = ['best-game', 'total-centres'] as const;
export type TieBreakId = (typeof TIE_BREAK_IDS)[number];

export const SELECTION_METHOD_IDS = ['french'] as const;
export type SelectionMethodId = (typeof SELECTION_METHOD_IDS)[number];

export interface TotalRule {
  /** What makes one result. */
  readonly over: 'rounds' | 'games';
  /** Factors on a player's results, best first. */
  readonly weights: readonly number[];
  /** The factor on each result beyond the weights. With no weights and 1 here, everything counts in full. */
  readonly rest: number;
}

export interface TopBoardRule {
  readonly decides: number;
  readonly method: SelectionMethodId;
}

export interface Rules {
  readonly scoring: string;
  readonly total: TotalRule;
  readonly twoBoards: 'best' | 'sum';
  readonly sitOutPoints: number;
  readonly tieBreaks: readonly TieBreakId[];
  readonly bestCountry: 'score' | 'centres';
  readonly secrecy: Secrecy;
  /** The last game year, or null where games run to a result or to the clock. */
  readonly lastYear: number | null;
  /** The final that is planned for the last round. */
  readonly topBoard: TopBoardRule | null;
}

export const DEFAULT_RULES: Rules = {
  scoring: 'sum-of-squares',
  total: { over: 'rounds', weights: [], rest: 1 },
  twoBoards: 'best',
  sitOutPoints: 0,
  tieBreaks: [],
  bestCountry: 'score',
  secrecy: 'live',
  lastYear: null,
  topBoard: null,
};
