// A release switches the screens to the board call.

import { allOf, joined, type Message, say } from '../../words/message.ts';
import { findRound, findTopBoard } from '../lookup.ts';
import { isReleased, type PublicRound } from '../round.ts';
import type { PublicTournament } from '../tournament.ts';
import { type Screen, SHOW_NAMES, type Show, screenTitle, showing } from './screens.ts';

interface Calling {
  readonly screens: readonly Screen[];
  /** Which screens switched, and which were too busy to. Null if all were told not to. */
  readonly summary: Message | null;
}

/** The round whose release has this screen on the board call. Null once that release is undone or withdrawn. */
export function roundBeingCalled(tournament: PublicTournament, { calling }: Screen): number | null {
  const round = calling === undefined ? undefined : findRound(tournament, calling);
  return round && isReleased(round) ? round.number : null;
}

export function shownOn(tournament: PublicTournament, screen: Screen): Show {
  return roundBeingCalled(tournament, screen) === null ? screen.show : 'board-call';
}

export function callRound(
  tournament: PublicTournament,
  round: PublicRound,
  screens: readonly Screen[],
): Calling {
  const willing = screens.filter(({ staysOnRelease }) => !staysOnRelease);
  const busy = willing.filter(({ show }) => isBusy(tournament, round, show));
  const switching = willing.filter((screen) => !busy.includes(screen));
  return {
    screens: screens.map((screen) => {
      if (switching.includes(screen)) return { ...screen, calling: round.number };
      return busy.includes(screen) ? showing(screen, screen.show) : screen;
    }),
    summary:
      willing.length === 0
        ? null
        : joined('. ', [
            switching.length > 0 &&
              say('Put the board call on {screens}', {
                screens: allOf(switching.map(({ name }) => screenTitle(name))),
              }),
            ...busy.map(({ name, show }) =>
              say('Left “{show}” on {screen}', { show: SHOW_NAMES[show], screen: screenTitle(name) }),
            ),
          ]),
  };
}

/** The top board's slide stays while its finalists choose, and where it is the whole board call. */
function isBusy(tournament: PublicTournament, round: PublicRound, show: Show): boolean {
  if (show !== 'top-board') return show === 'ceremony';
  const top = findTopBoard(tournament)?.board;
  return (
    top !== undefined &&
    (top.seats.some(({ power }) => power === null) || round.boards.every((board) => board.top !== null))
  );
}
