import {
  type BoardResult,
  describeResult,
  formatCounts,
  lastCounts,
  recordedYears,
} from '../../diplomacy/result.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { allOf, type Message, named, say, type Words } from '../../words/message.ts';
import { boardCalled } from '../board-name.ts';
import { NONE } from '../setup/differences.ts';
import { versionOf } from '../version.ts';

/** The history's line for a board whose result went from `before` to `after`. */
export function summariseResult(
  board: string,
  before: BoardResult,
  after: BoardResult,
  variant: Variant,
): Message {
  const was = resultInWords(before, variant);
  const now = resultInWords(after, variant);
  if (!lastCounts(before))
    return say('Recorded board {board}: {result}', { board: boardCalled(board), result: now });
  if (!lastCounts(after))
    return say('Cleared the result of board {board}, which was: {was}', { board: boardCalled(board), was });
  if (versionOf(was) === versionOf(now))
    return say('Corrected board {board}: {differences}', {
      board: boardCalled(board),
      differences: allOf(earlierDifferences(before, after, variant)),
    });
  const isCorrection =
    before.ending !== null || recordedYears(before).some((year) => differsIn(year, before, after));
  return isCorrection
    ? say('Corrected board {board}: {result}. It was: {was}', { board: boardCalled(board), result: now, was })
    : say('Recorded board {board}: {result}', { board: boardCalled(board), result: now });
}

/** "Time called after 1907 (A 0, E 12, F 5, G 0, I 2, R 3, T 12)" */
export function resultInWords(result: BoardResult, variant: Variant): Message {
  const year = recordedYears(result).at(-1);
  const ending = describeResult(result, variant);
  return year === undefined
    ? ending
    : say('{result} ({counts})', { result: ending, counts: countsInWords(result, year, variant) });
}

function countsInWords(result: BoardResult, year: number, variant: Variant): Words {
  const counts = result.centres[year];
  return counts ? formatCounts(counts, variant) : NONE;
}

function differsIn(year: number, before: BoardResult, after: BoardResult): boolean {
  return versionOf(before.centres[year]) !== versionOf(after.centres[year]);
}

/** What changed behind a last year and an ending that read the same. */
function earlierDifferences(before: BoardResult, after: BoardResult, variant: Variant): Message[] {
  const years = recordedYears({ ...after, centres: { ...before.centres, ...after.centres } })
    .filter((year) => differsIn(year, before, after))
    .map((year) =>
      say('the counts for {year} from {before} to {after}', {
        year,
        before: countsInWords(before, year, variant),
        after: countsInWords(after, year, variant),
      }),
    );
  const eliminations = variant.sides
    .filter(({ id }) => before.eliminated[id] !== after.eliminated[id])
    .map(({ id, name }) =>
      say('the year that {power} was eliminated from {before} to {after}', {
        power: named(name),
        before: before.eliminated[id] ?? NONE,
        after: after.eliminated[id] ?? NONE,
      }),
    );
  const differences = [...years, ...eliminations];
  return differences.length > 0 ? differences : [say('how its ending is recorded')];
}
