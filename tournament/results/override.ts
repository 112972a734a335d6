import { refuse } from '../../diplomacy/problem.ts';
import { type Power, powerName } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import { type BoardId, currentPlayer, type Override, type Seat, seatOf } from '../board.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged, withBoard } from '../editing.ts';
import { playerName, variantOf } from '../lookup.ts';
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

/** It is a fact of the seat, so it outlasts any correction of the result or change of system. */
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
      say('Board {board} has no such power. Choose one of its seats.', { board: board.name }),
    );
  if (versionOf(override) === overrideVersion(seat)) return unchanged(command, tournament);
  const power = powerName(variantOf(tournament, board), input.power);
  const score = say('the score of {power} ({player}) on board {board}', {
    power,
    player: playerName(tournament, currentPlayer(seat)),
    board: board.name,
  });
  if (input.version !== overrideVersion(seat)) return staleRefusal(score);
  const was = seat.override ? say(' from {score}', { score: seat.override.score }) : '';
  const summary = override
    ? say('Set {score}{was} to {score2}: {reason}', {
        score,
        was,
        score2: override.score,
        reason: override.reason,
      })
    : say('Put {score} back{was} to what the system gives', { score, was });
  const seats = board.seats.map((other) => (other === seat ? { ...seat, override } : other));
  return changed(command, summary, withBoard(tournament, { ...board, seats }));
}
