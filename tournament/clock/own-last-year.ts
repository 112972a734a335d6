// A board with its own last year keeps step with its round's clock until either ends, and then has its own.
import { type Message, say } from '../../words/message.ts';
import { boardCalled } from '../board-name.ts';
import { allBoards, hasEnded } from '../lookup.ts';
import type { PublicTournament } from '../tournament.ts';
import { type Clock, clockFor, scopeKey } from './clock.ts';
import { isTimeUp } from './reading.ts';

/** The clocks that such boards follow, which are not yet stored. */
export function borrowedClocks(tournament: PublicTournament, clocks: readonly Clock[]): Clock[] {
  return allBoards(tournament).flatMap((placed) => {
    const clock = clockFor(clocks, placed);
    return clock && !clocks.includes(clock) ? [clock] : [];
  });
}

/** Those that must now be stored, since the round's clock can no longer serve for both. */
export function partingClocks(tournament: PublicTournament, clocks: readonly Clock[], now: number): Clock[] {
  return allBoards(tournament).flatMap(({ round, board }) => {
    if (board.lastYear === null || round.state !== 'released' || hasEnded(tournament, board)) return [];
    const own = clockFor(clocks, { round, board });
    const shared = clockFor(clocks, { round, board: { ...board, lastYear: null } });
    return own && shared && own !== shared && (isTimeUp(own, now) || isTimeUp(shared, now)) ? [own] : [];
  });
}

/** For the director: the boards that this clock serves, and whose last year is not the one at which it ends. */
export function lastYearNotes(
  tournament: PublicTournament,
  clocks: readonly Clock[],
  { scope, end }: Clock,
): Message[] {
  if (end.type !== 'last-year') return [];
  return allBoards(tournament).flatMap(({ round, board }) => {
    if (board.lastYear === null || board.lastYear === end.year || hasEnded(tournament, board)) return [];
    const values = { board: boardCalled(board.name), year: board.lastYear, end: end.year };
    if (scopeKey(scope) === scopeKey({ board: board.id }))
      return say(
        'Board {board} plays to {year}, but its clock ends after {end}. Change the clock’s end.',
        values,
      );
    const isShared =
      scopeKey(scope) === scopeKey({ round: round.number }) &&
      !clocks.some((other) => scopeKey(other.scope) === scopeKey({ board: board.id }));
    return isShared
      ? say(
          'Board {board} plays to {year}, not {end}. It follows this clock until the earlier year ends, and then gets its own.',
          values,
        )
      : [];
  });
}
