import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { type BoardResult, endingOf, lastCounts, lastYear, statedEnding } from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import { powersOf, type Variant } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import type { BoardId, PublicBoard } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { needBoard, withBoard, withRound } from '../editing.ts';
import { lastYearFor, yearDoubts } from '../endings/last-year.ts';
import { claimOf, isSameEnding, OUT_OF_TIME, prevailing } from '../endings/precedence.ts';
import type { PlacedPublicBoard } from '../lookup.ts';
import { hasEnded, type PlacedBoard, variantOf } from '../lookup.ts';
import { withRotationEnding } from '../rotation/ending.ts';
import { isReleased, reopened } from '../round.ts';
import type { PublicTournament, Report, Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';

/** A board that can take a result. */
export function needPlayableBoard<T extends PublicTournament>(
  tournament: T,
  id: BoardId,
): Checked<PlacedBoard<T>> {
  const found = needBoard(tournament, id);
  if (!found.ok) return found;
  const { round, board } = found.value;
  if (!isReleased(round)) {
    return refuse(
      'not-released',
      'board',
      say('Round {round} is still a draft. Release it before you enter results.', { round: round.number }),
    );
  }
  if (board.seats.some((seat) => seat.power === null)) {
    return refuse(
      'powers-not-picked',
      'board',
      say('Not everyone on board {board} has a power yet. Give out the powers first.', {
        board: boardCalled(board.name),
      }),
    );
  }
  return found;
}

/**
 * A result as it would be stored, with its warnings. Every way of entering or previewing one comes
 * through here, so that all of them end a board alike.
 */
export function settleResult(
  tournament: PublicTournament,
  placed: PlacedPublicBoard,
  entered: BoardResult,
): Checked<BoardResult> {
  const variant = variantOf(tournament, placed.board);
  const checked = checkResult(entered, variant);
  if (!checked.ok) return checked;
  const stated = withDrawInOrder({ ...entered, ending: statedEnding(entered, variant) }, variant);
  const { value: result, warnings: onPoints } = withRotationEnding(
    { ...placed.board, result: stated },
    variant,
  );
  const claims = [
    claimOf(placed.board, result.ending),
    isOutOfTime(tournament, placed, result) ? OUT_OF_TIME : null,
  ];
  const ending = prevailing(claims, lastCounts(result), variant);
  return accept({ ...result, ending }, [
    ...yearDoubts(tournament, placed, result),
    ...(ending === result.ending ? onPoints : []),
    ...checked.warnings,
  ]);
}

function isOutOfTime(tournament: PublicTournament, placed: PlacedPublicBoard, entered: BoardResult): boolean {
  const { board } = placed;
  const reached = lastYear(entered);
  if (reached === null) return false;
  if (reached >= (lastYearFor(tournament, placed) ?? Infinity)) return true;
  // Typing an earlier year, or saving the same counts again, is no answer to the call.
  const isNew = versionOf(entered.centres[reached]) !== versionOf(board.result.centres[reached]);
  return isNew && answersTimeCall(tournament, board, reached);
}

/** Once time is called, counts for the latest year are the final ones. */
export function answersTimeCall(tournament: PublicTournament, board: PublicBoard, year: number): boolean {
  return board.timeCalled && !hasEnded(tournament, board) && year >= (lastYear(board.result) ?? year);
}

/** Stores a settled result, finishes or reopens the round to match, and drops the reports that it repeats. */
export function withResult(tournament: Tournament, placed: PlacedBoard, result: BoardResult): Tournament {
  const variant = variantOf(tournament, placed.board);
  const reports = tournament.reports.filter(
    (report) =>
      report.board !== placed.board.id || !saysNothingNew(report, { ...placed.board, result }, variant),
  );
  const stored = withResultInRound(tournament, placed, result);
  return reports.length === tournament.reports.length ? stored : { ...stored, reports };
}

export function saysNothingNew(
  { year, counts, ending }: Report,
  board: PublicBoard,
  variant: Variant,
): boolean {
  const { result } = board;
  if (versionOf(counts) !== versionOf(result.centres[year])) return false;
  if (ending === null) return true;
  const stored = endingOf(result, variant);
  const offered = prevailing([claimOf(board, stored), claimOf(board, ending)], counts, variant);
  // A table that names another ending than the vote's has something to say, though it cannot prevail.
  return year === lastYear(result) && isSameEnding(stored, ending.type === 'time' ? offered : ending);
}

function withResultInRound(
  tournament: Tournament,
  { round, board }: PlacedBoard,
  result: BoardResult,
): Tournament {
  const stillFed = Object.entries(board.fed).filter(
    ([year]) => versionOf(result.centres[Number(year)]) === versionOf(board.result.centres[Number(year)]),
  );
  const entered = { ...board, result, fed: Object.fromEntries(stillFed) };
  const boards = round.boards.map((other) => (other.id === board.id ? entered : other));
  if (boards.every((other) => hasEnded(tournament, other))) {
    return withRound(tournament, { ...round, boards, state: 'finished' });
  }
  // An imported round may be finished with a board left open. Only reopening a board reopens it.
  const isReopened = hasEnded(tournament, board) && !hasEnded(tournament, entered);
  return isReopened
    ? withBoard(withRound(tournament, reopened(round)), { ...entered, published: false })
    : withBoard(tournament, entered);
}

/** So that one draw or joint win has one version, in whatever order its powers were named. */
export function withDrawInOrder(result: BoardResult, variant: Variant): BoardResult {
  const { ending } = result;
  if (ending?.type !== 'draw' && ending?.type !== 'win') return result;
  const powers = powersOf(variant).filter((power) => ending.powers.includes(power));
  return { ...result, ending: { type: ending.type, powers } };
}
