// The answers that a seating changed to make whole boards. They last only as long as that seating.
import { boardPlayers } from '../board.ts';
import type { ChosenWay, Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { isKept } from './kept-boards.ts';
import { mergeAnswers } from './roll-call.ts';

/** Those that still stand as the seating left them. */
export function askedIn({ way, attendance }: Round): ChosenWay['asked'] {
  return (way?.asked ?? []).filter(({ player, to }) => attendance.get(player) === to);
}

/** The round with everyone's own answer again, but for those on boards that a seating keeps. */
export function withoutAsked(tournament: Tournament, round: Round): Round {
  if (!round.way) return round;
  const kept = round.boards.filter((board) => isKept(tournament, board)).flatMap(boardPlayers);
  const asked = askedIn(round);
  const released = asked.filter(({ player }) => !kept.includes(player));
  return {
    ...round,
    attendance: mergeAnswers(
      round.attendance,
      released.map(({ player, from }) => [player, from]),
    ),
    way: { ...round.way, asked: asked.filter((one) => !released.includes(one)) },
  };
}
