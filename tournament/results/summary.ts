import {
  type BoardResult,
  describeResult,
  formatCounts,
  lastCounts,
  recordedYears,
} from '../../diplomacy/result.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { allOf, say } from '../../words/message.ts';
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
  if (!lastCounts(before)) return say('Recorded board {board}: {now}', { board, now });
  if (!lastCounts(after)) return say('Cleared the result of board {board}, which was: {was}', { board, was });
  if (was === now)
    return say('Corrected board {board}: {earlierDifferences}', {
      board,
      earlierDifferences: allOf(earlierDifferences(before, after, variant)),
    });
  const isCorrection =
    before.ending !== null || recordedYears(before).some((year) => differsIn(year, before, after));
  return isCorrection
    ? say('Corrected board {board}: {now}. It was: {was}', { board, now, was })
    : say('Recorded board {board}: {now}', { board, now });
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
    .map((year) =>
      say('the counts for {year} from {countsInWords} to {countsInWords2}', {
        year,
        countsInWords: countsInWords(before, year, variant),
        countsInWords2: countsInWords(after, year, variant),
      }),
    );
  const eliminations = variant.sides
    .filter(({ id }) => before.eliminated[id] !== after.eliminated[id])
    .map(({ id, name }) =>
      say('the year that {name} went out from {eliminated} to {eliminated2}', {
        name,
        eliminated: before.eliminated[id] ?? 'none',
        eliminated2: after.eliminated[id] ?? 'none',
      }),
    );
  const differences = [...years, ...eliminations];
  return differences.length > 0 ? differences : [say('how its ending is recorded')];
}
