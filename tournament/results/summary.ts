import { formatList } from '../../diplomacy/names.ts';
import {
  type BoardResult,
  describeResult,
  formatCounts,
  lastCounts,
  recordedYears,
} from '../../diplomacy/result.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { versionOf } from '../version.ts';

/** The history's line for a board whose result went from `before` to `after`. */
export function summariseResult(
  board: string,
  before: BoardResult,
  after: BoardResult,
  variant: Variant,
): string {
  const was = resultInWords(before, variant);
  const now = resultInWords(after, variant);
  if (!lastCounts(before)) return `Recorded board ${board}: ${now}`;
  if (!lastCounts(after)) return `Cleared the result of board ${board}, which was: ${was}`;
  if (was === now)
    return `Corrected board ${board}: ${formatList(earlierDifferences(before, after, variant))}`;
  const isCorrection =
    before.ending !== null || recordedYears(before).some((year) => differsIn(year, before, after));
  return isCorrection
    ? `Corrected board ${board}: ${now}. It was: ${was}`
    : `Recorded board ${board}: ${now}`;
}

/** "Time called after 1907 (A 0, E 12, F 5, G 0, I 2, R 3, T 12)" */
export function resultInWords(result: BoardResult, variant: Variant): string {
  const year = recordedYears(result).at(-1);
  return `${describeResult(result, variant)} (${year === undefined ? '' : countsInWords(result, year, variant)})`;
}

function countsInWords(result: BoardResult, year: number, variant: Variant): string {
  const counts = result.centres[year];
  return counts ? formatCounts(counts, variant) : 'none';
}

function differsIn(year: number, before: BoardResult, after: BoardResult): boolean {
  return versionOf(before.centres[year]) !== versionOf(after.centres[year]);
}

/** What changed behind a last year and an ending that read the same. */
function earlierDifferences(before: BoardResult, after: BoardResult, variant: Variant): string[] {
  const years = recordedYears({ ...after, centres: { ...before.centres, ...after.centres } })
    .filter((year) => differsIn(year, before, after))
    .map(
      (year) =>
        `the counts for ${year} from ${countsInWords(before, year, variant)} to ${countsInWords(after, year, variant)}`,
    );
  const eliminations = variant.sides
    .filter(({ id }) => before.eliminated[id] !== after.eliminated[id])
    .map(
      ({ id, name }) =>
        `the year that ${name} went out from ${before.eliminated[id] ?? 'none'} to ${after.eliminated[id] ?? 'none'}`,
    );
  const differences = [...years, ...eliminations];
  return differences.length > 0 ? differences : ['how its ending is recorded'];
}
