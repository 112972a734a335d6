import { accept, type Checked, type Problem, problem } from '../../diplomacy/problem.ts';
import { type BoardResult, eliminationYear, lastCounts, lastYear } from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import type { Power, Variant } from '../../diplomacy/variant.ts';
import { type Message, say } from '../../words/message.ts';
import type { Board } from '../board.ts';
import { departures } from '../endings/departures.ts';
import { hasEnded, type PlacedBoard } from '../lookup.ts';
import { settleResult, withResult } from '../results/settle.ts';
import { resultInWords } from '../results/summary.ts';
import type { Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import type { ListedBoard } from './sheet.ts';

// How a sheet's result meets the one that a board has.

export function withListedResult(
  tournament: Tournament,
  placed: PlacedBoard,
  listed: ListedBoard,
): Checked<Tournament> {
  const { board } = placed;
  const stored = board.result;
  const offered = inStoredYear(inOwnLastYear(listed, board), stored);
  const [reached, storedYear] = [lastYear(offered), lastYear(stored)];
  if (reached === null) return accept(tournament);
  const about = (warning: Message): Problem =>
    problem('sheet-result', 'file', say('Board {board}: {warning}', { board: board.name, warning }));
  const result = resultInWords(stored, listed.variant);
  const isSameCount = versionOf(offered.centres[reached]) === versionOf(stored.centres[reached]);
  const isBehind =
    reached < (storedYear ?? reached) ||
    (reached === storedYear && !offered.ending && hasEnded(tournament, board) && !isSameCount);
  if (isBehind) {
    const kept = say(
      'The sheet stops before the result that is stored, which is kept: {result}. To go back, correct the board on its own page.',
      { result },
    );
    return accept(tournament, [about(kept)]);
  }
  const merged = combined(stored, offered, listed.variant);
  if (versionOf(merged) === versionOf(stored)) return accept(tournament);
  const settled = settleResult(tournament, placed, merged);
  if (!settled.ok) return { ok: false, problem: about(settled.problem.message) };
  if (versionOf(settled.value) === versionOf(stored)) return accept(tournament);
  const replaced = hasEnded(tournament, board)
    ? [say('The sheet’s result replaces the one that is stored: {result}.', { result })]
    : [];
  const doubts = [...departures(tournament, board, settled.value, tournament.reports), ...settled.warnings];
  const warnings = [...replaced, ...doubts.map(({ message }) => message)];
  return accept(withResult(tournament, placed, settled.value), warnings.map(about));
}

/** A finished game whose year the sheet does not give is taken to have run to its board's own last year. */
function inOwnLastYear(listed: ListedBoard, { lastYear: year }: Board): ListedBoard {
  const { result, isYearAssumed, variant } = listed;
  const counts = lastCounts(result);
  if (!isYearAssumed || year === null || !counts || !result.ending) return listed;
  const moved = { ...result, centres: { [year]: counts } };
  return checkResult(moved, variant).ok ? { ...listed, result: moved } : listed;
}

/** A year that we only assumed gives way to one that somebody entered. */
function inStoredYear({ result, isYearAssumed }: ListedBoard, stored: BoardResult): BoardResult {
  const [counts, assumed, year] = [lastCounts(result), lastYear(result), lastYear(stored)];
  if (!isYearAssumed || !counts || assumed === null || year === null) return result;
  const isSameYear = stored.ending !== null || versionOf(counts) === versionOf(lastCounts(stored));
  return isSameYear || year > assumed ? { ...result, centres: { [year]: counts } } : result;
}

/** The sheet's result, with whatever the stored one adds and it does not contradict. */
function combined(stored: BoardResult, offered: BoardResult, variant: Variant): BoardResult {
  const centres = { ...stored.centres, ...offered.centres };
  const isOut = (power: Power): boolean => lastCounts(offered)?.[power] === 0;
  const eliminated = Object.fromEntries([
    ...Object.entries(stored.eliminated).filter(([power]) => isOut(power)),
    ...Object.entries(offered.eliminated).filter(
      ([power, year]) => !isOut(power) || eliminationYear(stored, power) !== year,
    ),
  ]);
  // Time is what a sheet's ending is taken for when it names none, so that alone replaces no other.
  const isNamed = offered.ending !== null && offered.ending.type !== 'time';
  const standing = lastYear(offered) === lastYear(stored) && !isNamed ? stored.ending : null;
  const attempts = [standing ?? offered.ending, offered.ending].map((ending) => ({
    centres,
    eliminated,
    ending,
  }));
  return attempts.find((attempt) => checkResult(attempt, variant).ok) ?? offered;
}
