// What an event is worth to a league, and what each place at it earns.
import type { League, SizeRule } from './directory.ts';

export interface Worth {
  /** The boards of the rounds that count, the largest first. */
  readonly boards: readonly number[];
  readonly beforeCap: number;
  readonly points: number;
}

/** `boards` has a number for each round. */
export function worthOf({ perBoard, largestRounds, mostWorth }: SizeRule, boards: readonly number[]): Worth {
  const counted = boards.toSorted((a, b) => b - a).slice(0, largestRounds ?? boards.length);
  const beforeCap = perBoard * counted.reduce((sum, count) => sum + count, 0);
  return { boards: counted, beforeCap, points: Math.min(beforeCap, mostWorth ?? beforeCap) };
}

/** Before the floor. Nothing is rounded, so no error grows down the list. */
export function shareOfWorth({ nextPercent }: SizeRule, worth: number, place: number): number {
  return worth * (nextPercent / 100) ** (place - 1);
}

/** The points of each place that so many `equals` span. Each of them gets the mean. */
export function spannedPoints(league: League, worth: number, place: number, equals: number): number[] {
  return Array.from({ length: equals }, (_, below) =>
    league.by === 'size'
      ? Math.max(league.leastPoints, shareOfWorth(league, worth, place + below))
      : (league.placePoints[place + below - 1] ?? 0),
  );
}
