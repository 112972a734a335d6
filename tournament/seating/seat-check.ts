import { type Problem, problem, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { type ByPower, powersOf, sideOf, type Variant } from '../../diplomacy/variant.ts';
import { allOf, anyOf, say } from '../../words/message.ts';
import { type Board, boardPlayers, seatHolders } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { findBoard, playerName } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { cutBoardWarnings } from '../stages/cut-boards.ts';
import { limitWarnings } from '../stages/round-limit.ts';
import type { Tournament } from '../tournament.ts';
import { tableWarnings } from './fixed-tables.ts';
import { needRegistered } from './roll-call.ts';
import { seatingWarnings } from './round-flaws.ts';

export function unknownPowerRefusal(seats: ByPower<unknown>, variant: Variant): Refusal | null {
  const stranger = Object.keys(seats).find((power) => !sideOf(variant, power));
  if (stranger === undefined) return null;
  const known = anyOf(powersOf(variant));
  return refuse(
    'unknown-power',
    `seats.${stranger}`,
    say('This board has no power called “{power}”. Use {known}.', { power: stranger, known }),
  );
}

/** Why these people cannot sit so. Those already `seated` may stay, even if they have since withdrawn. */
export function seatsRefusal(
  tournament: Tournament,
  board: Board,
  seated: readonly PlayerId[],
): Refusal | null {
  const seen = new Set<PlayerId>();
  for (const seat of board.seats) {
    const field = `seats.${seat.power ?? 'unpicked'}`;
    for (const player of new Set(seatHolders(seat))) {
      const found = needRegistered(tournament, player, field);
      if (!found.ok && !seated.includes(player)) return found;
      if (seen.has(player)) return seatedTwiceRefusal(tournament, board, player, field);
      seen.add(player);
    }
  }
  return null;
}

export function seatedTwiceRefusal(
  tournament: Tournament,
  board: Board,
  player: PlayerId,
  field: string,
): Refusal {
  const name = playerName(tournament, player);
  return refuse(
    'seated-twice',
    field,
    say('{name} cannot have two seats on board {board}. Choose someone else.', {
      name,
      board: boardCalled(board.name),
    }),
  );
}

/** For a board as it now stands in the tournament: broken rules, and arrivals who already had a board. */
export function boardWarnings(tournament: Tournament, board: Board, seated: readonly PlayerId[]): Problem[] {
  const round = findBoard(tournament, board.id)?.round;
  if (!round) return [];
  const arrivals = boardPlayers(board).filter((player) => !seated.includes(player));
  const busy = arrivals.flatMap((player) => {
    const others = round.boards.filter(
      (other) => other.id !== board.id && boardPlayers(other).includes(player),
    );
    if (others.length <= Number(round.attendance.get(player) === 'two-boards')) return [];
    const where = allOf(others.map(({ name }) => say('board {board}', { board: boardCalled(name) })));
    const message = say('{player} is also on {boards}. If that is a mistake, change one of the seats.', {
      player: playerName(tournament, player),
      boards: where,
    });
    return problem('also-seated', 'seats', message);
  });
  return [
    ...seatingWarnings(tournament, round, [board]),
    ...busy,
    ...cutBoardWarnings(tournament, round, [board]),
    ...limitWarnings(tournament, round, [board]),
    ...tableWarnings(tournament, round, arrivals),
  ];
}
