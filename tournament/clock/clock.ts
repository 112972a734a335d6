import type { BoardId } from '../board.ts';
import type { PlacedPublicBoard } from '../lookup.ts';

export const MINUTE = 60_000;

export const SEASONS = ['spring', 'fall'] as const;
export type Season = (typeof SEASONS)[number];

/** In the order in which they come in a season. */
export const PERIODS = ['negotiation', 'writing', 'adjudication', 'break'] as const;
export type Period = (typeof PERIODS)[number];

/** A period of 0 minutes is left out. Minutes may have fractions. */
export interface ClockPlan {
  readonly firstYear: number;
  readonly springMinutes: number;
  readonly fallMinutes: number;
  readonly writingMinutes: number;
  readonly firstSpringExtraMinutes: number;
  /** Between one season's deadline and the next season. */
  readonly adjudicationMinutes: number;
  readonly breakMinutes: number;
  readonly breakAfter: 'every-year' | readonly number[];
  /** A "drop dead" clock starts each season by itself. Any other waits to be started. */
  readonly runsOn: boolean;
}

/** Instants are epoch milliseconds, here as everywhere in the clock. */
export type ClockEnd =
  | { readonly type: 'none' }
  | { readonly type: 'last-year'; readonly year: number }
  | { readonly type: 'instant'; readonly at: number }
  /** `at` is null in a public clock until it has passed. */
  | { readonly type: 'secret'; readonly from: number; readonly until: number; readonly at: number | null };

export type ClockScope = { readonly round: number } | { readonly board: BoardId };

export interface Stage {
  readonly year: number;
  readonly season: Season;
  readonly period: Period;
}

/** `waiting` is before a season that has not begun. */
export const CLOCK_STATES = ['waiting', 'running', 'paused'] as const;

export interface ClockPosition extends Stage {
  readonly msLeft: number;
  readonly state: (typeof CLOCK_STATES)[number];
}

/** Plain JSON, kept outside the tournament. It changes only when someone acts on it, never with time. */
export interface Clock {
  readonly scope: ClockScope;
  readonly plan: ClockPlan;
  readonly end: ClockEnd;
  /** Where it stood at the instant `since`. */
  readonly position: ClockPosition;
  readonly since: number;
}

/** One string for each scope, to store a clock under: "round-2", "board-b7". */
export function scopeKey(scope: ClockScope): string {
  return 'round' in scope ? `round-${scope.round}` : `board-${scope.board}`;
}

/** The board's own clock, else its round's. If that ends at a last year, the board's own takes its place. */
export function clockFor(clocks: readonly Clock[], { round, board }: PlacedPublicBoard): Clock | undefined {
  const own = clocks.find(({ scope }) => 'board' in scope && scope.board === board.id);
  const shared = clocks.find(({ scope }) => 'round' in scope && scope.round === round.number);
  const year = board.lastYear;
  if (own || year === null || shared?.end.type !== 'last-year' || shared.end.year === year)
    return own ?? shared;
  return { ...shared, scope: { board: board.id }, end: { type: 'last-year', year } };
}

/** What may leave the server. Until a secret end has passed, this is the same whenever it falls. */
export function publicClock(clock: Clock, now: number): Clock {
  const { end } = clock;
  if (end.type !== 'secret' || (end.at !== null && end.at <= now)) return clock;
  return { ...clock, end: { ...end, at: null } };
}
