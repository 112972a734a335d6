import type { Problem } from '../../diplomacy/problem.ts';
import { refuse } from '../../diplomacy/problem.ts';
import {
  type BoardResult,
  type Counts,
  lastCounts,
  lastYear,
  soloist,
  statedEnding,
} from '../../diplomacy/result.ts';
import type { Variant } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import type { BoardId, PublicBoard } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged } from '../editing.ts';
import { departures, withRemedy } from '../endings/departures.ts';
import { type PlacedBoard, variantOf } from '../lookup.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal, yearFaults } from '../validity/faults.ts';
import { versionOf } from '../version.ts';
import { needPlayableBoard, settleResult, withDrawInOrder, withResult } from './settle.ts';
import { summariseResult } from './summary.ts';

interface ResultEntry {
  readonly board: BoardId;
  readonly version: string;
  readonly result: BoardResult;
  /** A form gives it: the `departuresVersion` that the director agreed to, if any. Without it, departures only warn. */
  readonly agreedTo?: string;
}

interface YearEntry {
  readonly board: BoardId;
  readonly year: number;
  readonly counts: Counts;
  /** A form gives it. A source that is always right about its year, such as a recorded game, need not. */
  readonly version?: string;
}

export function resultVersion(board: PublicBoard): string {
  return versionOf(board.result);
}

export function departuresVersion(departing: readonly Problem[]): string {
  return versionOf(departing.map(({ message }) => message));
}

/** Replaces the whole result, so a year that was typed wrongly leaves no trace. */
export function recordResult(tournament: Tournament, input: ResultEntry): Outcome {
  const found = needPlayableBoard(tournament, input.board);
  if (!found.ok) return found;
  return record('record-result', tournament, found.value, input);
}

/** Adds or replaces one year, and keeps the rest of the result. */
export function recordYear(tournament: Tournament, input: YearEntry): Outcome {
  const found = needPlayableBoard(tournament, input.board);
  if (!found.ok) return found;
  const { board } = found.value;
  const variant = variantOf(tournament, board);
  const refusal = firstRefusal(yearFaults(input.year, 'year', say('The year'), variant));
  if (refusal) return refusal;
  const last = lastYear(board.result);
  if (board.result.ending && last !== null && input.year > last) {
    return refuse(
      'board-ended',
      'year',
      say('Board {board} ended after {last}. To add {year}, correct its result and remove the ending.', {
        board: boardCalled(board.name),
        last,
        year: input.year,
      }),
    );
  }
  const result = withYear(board.result, input, variant);
  return record('record-year', tournament, found.value, {
    result,
    version: input.version ?? resultVersion(board),
  });
}

/** The counts alone say whether there is a solo, so a stored ending gives way to one that comes or goes. */
export function withYear(result: BoardResult, { year, counts }: YearEntry, variant: Variant): BoardResult {
  const ending = statedEnding(result, variant);
  const counted = { ...result, centres: { ...result.centres, [year]: counts }, ending };
  const isSolo = soloist(lastCounts(counted), variant) !== null;
  return isSolo === (ending?.type === 'solo') ? counted : { ...counted, ending: null };
}

function record(
  command: string,
  tournament: Tournament,
  placed: PlacedBoard,
  entry: Omit<ResultEntry, 'board'>,
): Outcome {
  const { board } = placed;
  const variant = variantOf(tournament, board);
  const settled = settleResult(tournament, placed, entry.result);
  if (settled.ok && versionOf(settled.value) === versionOf(withDrawInOrder(board.result, variant))) {
    return unchanged(command, tournament, settled.warnings);
  }
  if (entry.version !== resultVersion(board))
    return staleRefusal(say('the result of board {board}', { board: boardCalled(board.name) }));
  if (!settled.ok) return settled;
  const departing = departures(tournament, board, settled.value, tournament.reports);
  const [first] = departing;
  if (first && entry.agreedTo !== undefined && entry.agreedTo !== departuresVersion(departing))
    return withRemedy(first, say('Correct it, or tick the box to save it anyway.'));
  const summary = summariseResult(board.name, board.result, settled.value, variant);
  return changed(command, summary, withResult(tournament, placed, settled.value), [
    ...departing,
    ...settled.warnings,
  ]);
}
