import { accept, type Checked, type Problem, problem, refuse } from '../../diplomacy/problem.ts';
import { type BoardResult, endingOf, lastYear, statedEnding } from '../../diplomacy/result.ts';
import { checkResult } from '../../diplomacy/result-check.ts';
import { powersOf, type Variant } from '../../diplomacy/variant.ts';
import type { BoardId } from '../board.ts';
import { needBoard, withBoard, withRound } from '../editing.ts';
import type { PlacedPublicBoard } from '../lookup.ts';
import { hasEnded, type PlacedBoard, variantOf } from '../lookup.ts';
import { withRotationEnding } from '../rotation/ending.ts';
import { isReleased } from '../round.ts';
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
      `Round ${round.number} is still a draft. Release it before you enter results.`,
    );
  }
  if (board.seats.some((seat) => seat.power === null)) {
    return refuse(
      'powers-not-picked',
      'board',
      `Not everyone on board ${board.name} has a power yet. Give out the powers first.`,
    );
  }
  return found;
}

/** Null where there is none. A board of another variant has its own calendar, so the event's year is not its. */
export function lastYearFor(
  tournament: PublicTournament,
  { round, board }: PlacedPublicBoard,
): number | null {
  return board.variant === tournament.variant ? (round.lastYear ?? tournament.rules.lastYear) : null;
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
  const reached = lastYear(result);
  const limit = lastYearFor(tournament, placed);
  if (reached === null) return accept(result, checked.warnings);
  const late = limit !== null && reached > limit ? [pastLastYear(reached, limit)] : [];
  const isFinal =
    (limit !== null && reached >= limit) || answersTimeCall(tournament, placed, result, reached);
  const endsOnTime = isFinal && endingOf(result, variant) === null;
  return accept(endsOnTime ? { ...result, ending: { type: 'time' } } : result, [
    ...late,
    ...(endsOnTime ? [] : onPoints),
    ...checked.warnings,
  ]);
}

/** Once time is called, new counts for the latest year are final. Filling in an earlier year ends nothing. */
function answersTimeCall(
  tournament: PublicTournament,
  { board }: PlacedPublicBoard,
  entered: BoardResult,
  reached: number,
): boolean {
  if (!board.timeCalled || hasEnded(tournament, board)) return false;
  if (reached < (lastYear(board.result) ?? reached)) return false;
  return versionOf(entered.centres[reached]) !== versionOf(board.result.centres[reached]);
}

/** Stores a settled result, finishes or reopens the round to match, and drops the reports that it repeats. */
export function withResult(tournament: Tournament, placed: PlacedBoard, result: BoardResult): Tournament {
  const variant = variantOf(tournament, placed.board);
  const reports = tournament.reports.filter(
    (report) => report.board !== placed.board.id || !saysNothingNew(report, result, variant),
  );
  const stored = withResultInRound(tournament, placed, result);
  return reports.length === tournament.reports.length ? stored : { ...stored, reports };
}

export function saysNothingNew(
  { year, counts, ending }: Report,
  result: BoardResult,
  variant: Variant,
): boolean {
  if (versionOf(counts) !== versionOf(result.centres[year])) return false;
  const stored = endingOf(withDrawInOrder(result, variant), variant);
  const reported = withDrawInOrder({ ...result, ending }, variant).ending;
  return reported === null || (year === lastYear(result) && versionOf(reported) === versionOf(stored));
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
    ? withRound(tournament, { ...round, boards, state: 'released' })
    : withBoard(tournament, entered);
}

/** So that one draw or joint win has one version, in whatever order its powers were named. */
export function withDrawInOrder(result: BoardResult, variant: Variant): BoardResult {
  const { ending } = result;
  if (ending?.type !== 'draw' && ending?.type !== 'win') return result;
  const powers = powersOf(variant).filter((power) => ending.powers.includes(power));
  return { ...result, ending: { type: ending.type, powers } };
}

function pastLastYear(reached: number, limit: number): Problem {
  return problem(
    'past-last-year',
    `centres.${reached}`,
    `There are counts for ${reached}, but this round’s games end after ${limit}. Check the year.`,
  );
}
