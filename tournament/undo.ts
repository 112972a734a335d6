// What the game adds to undo, which otherwise knows only rows.

import { lastCounts, lastYear, NO_RESULT } from '../diplomacy/result.ts';
import type { BoardId } from './board.ts';
import { withoutAnswers } from './clock/call-time.ts';
import { withRetiredIds } from './ids.ts';
import { allBoards, findBoard, findPlayer, findRound, hasEnded } from './lookup.ts';
import type { Player, PlayerId } from './player.ts';
import { hasPart } from './roster/references.ts';
import { isReleased, type Round, type RoundState } from './round.ts';
import { keepingBoards } from './seating/round-boards.ts';
import type { Tournament } from './tournament.ts';
import { versionOf } from './version.ts';

/** The ballots are gone, and the voters have been told, so these commands are never undone. */
export function isVoteOutcome(command: string): boolean {
  return ['record-vote', 'record-paper-vote', 'close-award-vote'].includes(command);
}

/** How far the director has taken a round. The rest of its state follows from its roll call and results. */
export function stageOf(state: RoundState): RoundState {
  if (state === 'finished') return 'released';
  return state === 'roll-call' ? 'planned' : state;
}

/** Null if the undo would take away a seating that has been released since, or the place of someone who has used it. */
export function afterUndo(restored: Tournament, current: Tournament): Tournament | null {
  const isUnlisted = ({ id, status }: Player): boolean => status === 'pending' && hasPart(restored, id);
  const wasSo = (id: PlayerId): boolean =>
    findPlayer(current, id)?.status === 'pending' && hasPart(current, id);
  if (restored.players.some((player) => isUnlisted(player) && !wasSo(player.id))) return null;
  const rounds: Round[] = [];
  for (const round of restored.rounds) {
    const now = findRound(current, round.number);
    if (now && isReleased(now) && isReleased(round) && isAnotherSeating(round, now)) return null;
    rounds.push(now ? { ...round, state: stateAfterUndo(restored, round, current, now) } : round);
  }
  const uncalled = allBoards(restored)
    .map(({ board }) => board)
    .filter(({ id, timeCalled }) => !timeCalled && findBoard(current, id)?.board.timeCalled);
  return withRetiredIds(current, withoutAnswers({ ...restored, rounds }, uncalled));
}

/** Whether an undo would leave the board's ending on other counts than those on which it was reached. */
export function movesEnding(restored: Tournament, current: Tournament, board: BoardId): boolean {
  const [was, is] = [restored, current]
    .map((tournament) => findBoard(tournament, board)?.board.result ?? NO_RESULT)
    .map((result) => result.ending && versionOf([lastYear(result), lastCounts(result)]));
  return was !== null && is !== null && was !== is;
}

function stateAfterUndo(restored: Tournament, round: Round, current: Tournament, now: Round): RoundState {
  if (!isReleased(round)) {
    if (round.boards.length > 0) return 'draft';
    const isAsItWas = now.boards.length === 0 && now.attendance.size === round.attendance.size;
    return isAsItWas ? round.state : keepingBoards(round, []).state;
  }
  const isComplete = (tournament: Tournament, { boards }: Round): boolean =>
    boards.every((board) => hasEnded(tournament, board));
  if (isComplete(restored, round) === isComplete(current, now) || !isReleased(now)) return round.state;
  return isComplete(restored, round) ? 'finished' : 'released';
}

function isAnotherSeating(round: Round, now: Round): boolean {
  return round.seed !== null && now.seed !== null && round.seed !== now.seed;
}
