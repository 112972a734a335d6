import { refuse } from '../../diplomacy/problem.ts';
import { type Power, powerName } from '../../diplomacy/variant.ts';
import { type Message, say } from '../../words/message.ts';
import { type BoardId, currentPlayer, type Override, type Seat, seatOf } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged, withBoard } from '../editing.ts';
import { nameOrNobody, variantOf } from '../lookup.ts';
import type { Tournament } from '../tournament.ts';
import { overrideFaults } from '../validity/boards.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { versionOf } from '../version.ts';
import { needPlayableBoard } from './settle.ts';

interface SeatChoice {
  readonly board: BoardId;
  readonly power: Power;
  readonly version: string;
}

export function overrideVersion(seat: Seat): string {
  return versionOf(seat.override);
}

/** It is a fact of the seat, so it stays when the result is corrected or the system changes. */
export function overrideScore(tournament: Tournament, input: SeatChoice & Override): Outcome {
  const override = { score: input.score, reason: tidyText(input.reason) };
  return firstRefusal(overrideFaults(override)) ?? setOverride('override-score', tournament, input, override);
}

export function clearOverride(tournament: Tournament, input: SeatChoice): Outcome {
  return setOverride('clear-override', tournament, input, null);
}

function setOverride(
  command: string,
  tournament: Tournament,
  input: SeatChoice,
  override: Override | null,
): Outcome {
  const found = needPlayableBoard(tournament, input.board);
  if (!found.ok) return found;
  const { board } = found.value;
  const seat = seatOf(board, input.power);
  if (!seat)
    return refuse(
      'unknown-power',
      'power',
      say('Board {board} has no such power. Choose one of its seats.', { board: boardCalled(board.name) }),
    );
  if (versionOf(override) === overrideVersion(seat)) return unchanged(command, tournament);
  const power = powerName(variantOf(tournament, board), input.power);
  const score = say('the score of {power} ({player}) on board {board}', {
    power,
    player: nameOrNobody(tournament, currentPlayer(seat)),
    board: boardCalled(board.name),
  });
  if (input.version !== overrideVersion(seat)) return staleRefusal(score);
  const summary = overrideSummary(score, seat.override, override);
  const seats = board.seats.map((other) => (other === seat ? { ...seat, override } : other));
  return changed(command, summary, withBoard(tournament, { ...board, seats }));
}

function overrideSummary(score: Message, before: Override | null, after: Override | null): Message {
  if (!after)
    return say('Put {score} back from {before} to what the system gives', {
      score,
      before: before?.score ?? 0,
    });
  const values = { score, after: after.score, reason: after.reason };
  return before
    ? say('Set {score} from {before} to {after}: {reason}', { ...values, before: before.score })
    : say('Set {score} to {after}: {reason}', values);
}
