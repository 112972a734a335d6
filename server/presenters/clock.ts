import { boardTitle } from '../../tournament/board-call.ts';
import { isTimeCalled } from '../../tournament/clock/call-time.ts';
import { type Clock, clockFor } from '../../tournament/clock/clock.ts';
import { type ClockFace, faceOf } from '../../tournament/clock/face.ts';
import { isTimeUp, readClock } from '../../tournament/clock/reading.ts';
import type { PlacedPublicBoard } from '../../tournament/lookup.ts';
import { findBoard, findRound, hasEnded } from '../../tournament/lookup.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import { allOf, type Message, say, type Words } from '../../words/message.ts';

export interface ShownClock extends ClockFace {
  readonly title: Words;
  /** For the page's script, which keeps it running. */
  readonly json: string;
  /** Its title is shown, where a page has several. */
  readonly titled?: boolean;
}

export function shownClock(tournament: PublicTournament, clock: Clock, now: number): ShownClock {
  const { scope } = clock;
  const board = 'board' in scope ? findBoard(tournament, scope.board)?.board : undefined;
  const title =
    'round' in scope
      ? say('Round {round}', { round: scope.round })
      : board
        ? boardTitle(board)
        : say('A board that was removed');
  return { ...faceOf(readClock(clock, now)), title, json: JSON.stringify(clock) };
}

export function boardClock(
  tournament: PublicTournament,
  clocks: readonly Clock[],
  placed: PlacedPublicBoard,
  now: number,
): ShownClock | null {
  const clock = clockFor(clocks, placed);
  const isWanted =
    clock && !hasEnded(tournament, placed.board) && !misleads(clock, placed.board.timeCalled, now);
  return isWanted ? shownClock(tournament, clock, now) : null;
}

/** Those whose games have not ended. */
export function runningClocks(
  tournament: PublicTournament,
  clocks: readonly Clock[],
  now: number,
): ShownClock[] {
  const isWanted = (clock: Clock): boolean => {
    const { scope } = clock;
    if ('round' in scope) {
      const round = findRound(tournament, scope.round);
      return (
        round !== undefined &&
        round.state !== 'finished' &&
        !misleads(clock, isTimeCalled(tournament, round), now)
      );
    }
    const board = findBoard(tournament, scope.board)?.board;
    return board !== undefined && !hasEnded(tournament, board) && !misleads(clock, board.timeCalled, now);
  };
  return clocks.filter(isWanted).map((clock) => shownClock(tournament, clock, now));
}

/** A clock runs on after time is called by hand, in case the call is taken back. */
function misleads(clock: Clock, timeCalled: boolean, now: number): boolean {
  return timeCalled && !isTimeUp(clock, now);
}

/** The rounds in which time has been called. Null if there are none. */
export function calledRounds(tournament: PublicTournament): Message | null {
  const called = tournament.rounds.filter((round) => isTimeCalled(tournament, round));
  return called.length > 0 ? allOf(called.map(({ number }) => number)) : null;
}
