import type { Tally } from '../../tournament/standings/tally.ts';

export interface RoundScore {
  readonly round: number;
  /** Before any weight. */
  readonly score: number;
  readonly dropped: boolean;
}

/** One line for each round, as DipTV has it. Where totals are over games, a round is dropped only if all its games are. */
export function breakdownOf({ results }: Tally): RoundScore[] {
  return [...new Set(results.map(({ round }) => round))].map((round) => {
    const all = results.filter((result) => result.round === round);
    const counted = all.filter(({ dropped }) => !dropped);
    const dropped = counted.length === 0;
    return { round, score: (dropped ? all : counted).reduce((sum, { points }) => sum + points, 0), dropped };
  });
}
