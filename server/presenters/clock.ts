import { boardTitle } from '../../tournament/board-call.ts';
import { type Clock, clockFor } from '../../tournament/clock/clock.ts';
import { type ClockFace, faceOf } from '../../tournament/clock/face.ts';
import { readClock } from '../../tournament/clock/reading.ts';
import type { PlacedPublicBoard } from '../../tournament/lookup.ts';
import { findBoard, findRound, hasEnded } from '../../tournament/lookup.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';

interface ShownClock extends ClockFace {
  readonly title: string;
  /** For the page's script, which keeps it running. */
  readonly json: string;
}

export function shownClock(tournament: PublicTournament, clock: Clock, now: number): ShownClock {
  const { scope } = clock;
  const board = 'board' in scope ? findBoard(tournament, scope.board)?.board : undefined;
  const title =
    'round' in scope ? `Round ${scope.round}` : board ? boardTitle(board) : 'A board that was removed';
  return { ...faceOf(readClock(clock, now)), title, json: JSON.stringify(clock) };
}

/** None once time is called, when a clock that ran on would only mislead. */
export function boardClock(
  tournament: PublicTournament,
  clocks: readonly Clock[],
  placed: PlacedPublicBoard,
  now: number,
): ShownClock | null {
  const clock = clockFor(clocks, placed);
  return clock && !hasEnded(tournament, placed.board) && !placed.board.timeCalled
    ? shownClock(tournament, clock, now)
    : null;
}

/** Those whose games have not ended. */
export function runningClocks(
  tournament: PublicTournament,
  clocks: readonly Clock[],
  now: number,
): ShownClock[] {
  const isWanted = ({ scope }: Clock): boolean => {
    if ('round' in scope) {
      const round = findRound(tournament, scope.round);
      return round !== undefined && round.state !== 'finished';
    }
    const board = findBoard(tournament, scope.board)?.board;
    return board !== undefined && !hasEnded(tournament, board);
  };
  return clocks.filter(isWanted).map((clock) => shownClock(tournament, clock, now));
}
