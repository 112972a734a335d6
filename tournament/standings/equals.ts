import { compareNames } from '../../diplomacy/names.ts';
import { comparePoints } from '../../scoring/score.ts';

export function runsOfEquals<T>(sorted: readonly T[], compare: (a: T, b: T) => number): T[][] {
  const runs: T[][] = [];
  for (const item of sorted) {
    const run = runs.at(-1);
    if (run?.[0] && compare(run[0], item) === 0) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** For a table with no tie-breaks. Equals share a rank (1, 2, 2, 4), and are listed by name. */
export function rankedByTotal<T extends { readonly total: number }>(
  rows: readonly T[],
  nameOf: (row: T) => string,
): (T & { readonly rank: number; readonly shared: boolean })[] {
  const byTotal = (a: T, b: T): number => comparePoints(a.total, b.total);
  const sorted = rows.toSorted((a, b) => byTotal(a, b) || compareNames(nameOf(a), nameOf(b)));
  let rank = 1;
  return runsOfEquals(sorted, byTotal).flatMap((equals) => {
    const ranking = { rank, shared: equals.length > 1 };
    rank += equals.length;
    return equals.map((row) => ({ ...ranking, ...row }));
  });
}
