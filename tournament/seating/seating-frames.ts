import { compareNames } from '../../diplomacy/names.ts';
import { accept, type Checked, refuse } from '../../diplomacy/problem.ts';
import { type Power, powersOf } from '../../diplomacy/variant.ts';
import type { BoardShape, Lineup } from '../../seeding/request.ts';
import { say } from '../../words/message.ts';
import { type Board, newSeat, type Seat } from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { withRound } from '../editing.ts';
import { withRetiredIds } from '../ids.ts';
import { allBoards, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Round } from '../round.ts';
import { cutIn } from '../stages/cut-boards.ts';
import type { Tournament } from '../tournament.ts';
import { isKept } from './kept-boards.ts';
import { cutBoardCount } from './roll.ts';
import { nextBoard } from './round-boards.ts';

function pinsOn(board: Board): Seat[] {
  return board.seats.filter((seat) => seat.pinned);
}

/** The boards that a seating fills, the cut's first and then by name: those with some pinned seats, and new ones up to `count`. */
export function framesFor(tournament: Tournament, round: Round, count: number): Board[] {
  const boards = round.boards.filter((board) => isKept(tournament, board) || pinsOn(board).length > 0);
  const frames = boards.filter((board) => !isKept(tournament, board));
  while (frames.length < count) {
    const rest = withRetiredIds(tournament, withRound(tournament, { ...round, boards }));
    const board = nextBoard(rest, round.number, {});
    boards.push(board);
    frames.push(board);
  }
  frames.sort((a, b) => compareNames(a.name, b.name));
  const cut = cutIn(tournament, round);
  const claimed = frames.filter((frame) => pinnedPlayers(frame).some((player) => cut.includes(player)));
  const free = frames.filter((frame) => pinsOn(frame).length === 0);
  const forCut = [...claimed, ...free].slice(0, cutBoardCount(tournament, round));
  return frames.sort((a, b) => Number(forCut.includes(b)) - Number(forCut.includes(a)));
}

function pinnedPlayers(board: Board): PlayerId[] {
  return pinsOn(board).flatMap(({ player }) => player ?? []);
}

/** Fits the pins to the boards that the way makes. `played` lists the powers in play on each, full boards first. */
export function shapesFor(
  tournament: Tournament,
  round: Round,
  played: readonly (readonly Power[])[],
): Checked<BoardShape[]> {
  const frames = framesFor(tournament, round, played.length);
  if (frames.length > played.length) {
    const message = say(
      '{pinned} boards have pinned seats, but the roll call makes {boards, plural, one {# board} other {# boards}}. Unpin the seats of one.',
      { pinned: frames.length, boards: played.length },
    );
    return refuse('too-many-pinned', 'way', message);
  }
  const cut = cutIn(tournament, round);
  const forCut = frames.slice(0, cutBoardCount(tournament, round));
  const mixed = frames.find((frame) =>
    pinnedPlayers(frame).some((player) => cut.includes(player) !== forCut.includes(frame)),
  );
  if (mixed) {
    const message = say(
      'The pinned seats of board {board} do not let the cut play among themselves. Unpin them.',
      { board: boardCalled(mixed.name) },
    );
    return refuse('pins-cross-the-cut', 'way', message);
  }
  const empty = (board: Board): number => pinsOn(board).filter(({ player }) => player === null).length;
  const taken = (board: Board): number => pinsOn(board).length - empty(board);
  const fewest = played.at(-1)?.length ?? 0;
  const fullestFirst = frames.toSorted(
    (a, b) =>
      Number(forCut.includes(b)) - Number(forCut.includes(a)) ||
      empty(a) - empty(b) ||
      Math.max(taken(b), fewest) - Math.max(taken(a), fewest),
  );
  const shapes: BoardShape[] = [];
  for (const frame of frames) {
    const usual = played[fullestFirst.indexOf(frame)] ?? [];
    if (taken(frame) > usual.length || empty(frame) > frame.seats.length - usual.length) {
      const message = say(
        'Board {board} should have {players} players, but its pinned seats do not allow that. Unpin a seat, or make the boards another way.',
        { board: boardCalled(frame.name), players: usual.length },
      );
      return refuse('pins-do-not-fit', 'way', message);
    }
    shapes.push(shapeOf(tournament, frame, usual, shapes));
  }
  return accept(shapes);
}

function shapeOf(
  tournament: Tournament,
  frame: Board,
  usual: readonly Power[],
  earlier: readonly BoardShape[],
): BoardShape {
  const all = powersOf(variantOf(tournament, frame));
  const pins = pinsOn(frame);
  const held = pins.flatMap(({ power, player }) => (power !== null && player !== null ? power : []));
  const spare = [...usual, ...all].filter((power) => !pins.some((seat) => seat.power === power));
  const chosen = [...new Set([...held, ...spare])].slice(0, usual.length);
  const open = chosen.filter((power) => !held.includes(power));
  const pinned: Record<Power, PlayerId> = {};
  for (const { power, player } of pins) {
    if (player === null) continue;
    const place =
      power ??
      powerForUnpicked(
        tournament,
        player,
        open.filter((each) => !pinned[each]),
        earlier,
      );
    pinned[place] = player;
  }
  return { powers: all.filter((power) => chosen.includes(power)), pinned };
}

/** The search pins by power, so a seat that has none gets one that is new to its player. */
function powerForUnpicked(
  tournament: Tournament,
  player: PlayerId,
  open: readonly Power[],
  earlier: readonly BoardShape[],
): Power {
  const seats = allBoards(tournament).flatMap(({ board }) =>
    board.seats.filter((seat) => seat.player === player),
  );
  const allowed = open.filter((power) => earlier.every((shape) => shape.pinned[power] !== player));
  return allowed.find((power) => seats.every((seat) => seat.power !== power)) ?? allowed[0] ?? open[0] ?? '';
}

/** Picked at the table, only pinned powers and those in civil disorder are settled beforehand. */
export function filledFrame(
  tournament: Tournament,
  frame: Board,
  seating: Lineup,
  isPickedAtTable: boolean,
): Board {
  const pins = pinsOn(frame);
  const seats = powersOf(variantOf(tournament, frame)).map((power) => {
    const player = seating[power] ?? null;
    const settled = pins.find((seat) => seat.power === power);
    if (settled) return settled;
    const unpicked = pins.find((seat) => seat.power === null && player !== null && seat.player === player);
    return {
      ...(unpicked ?? newSeat(power, player)),
      power: isPickedAtTable && player !== null ? null : power,
    };
  });
  return { ...frame, seats };
}
