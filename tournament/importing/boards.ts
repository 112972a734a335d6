import { accept, type Checked, type Refusal, refuse } from '../../diplomacy/problem.ts';
import { powerName, powersOf, type Variant } from '../../diplomacy/variant.ts';
import { say, sentences } from '../../words/message.ts';
import {
  type Board,
  type BoardId,
  currentPlayer,
  newBoard,
  newSeat,
  type Seat,
  seatHolders,
  seatOf,
} from '../board.ts';
import { boardCalled } from '../board-name.ts';
import { numberedIds } from '../ids.ts';
import { allBoards, nameOrNobody, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import { isReleased, newRound, type Round, reopened } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { versionOf } from '../version.ts';
import type { Listed, ListedBoard, Sheet } from './sheet.ts';

// Finds each of a sheet's boards among those that are here, or adds it.

export interface Seating {
  readonly tournament: Tournament;
  /** The id of each of the sheet's boards. */
  readonly boards: ReadonlyMap<ListedBoard, BoardId>;
}

/** A listed board's seats, with the tournament's ids for its players. */
type Seats = readonly Seat[];

export function withListedBoards(
  before: Tournament,
  sheet: Sheet,
  ids: readonly PlayerId[],
): Checked<Seating> {
  const lastRound = Math.max(
    before.rounds.length,
    ...[...sheet.boards, ...sheet.sitOuts].map(({ round }) => round),
  );
  const rounds = Array.from({ length: lastRound }, (_, index) => before.rounds[index] ?? newRound(index + 1));
  const roundOfName = new Map(allBoards(before).map(({ round, board }) => [board.name, round.number]));
  const freshIds = numberedIds(before, 'b');
  const boards = new Map<ListedBoard, BoardId>();
  const claimed = new Set<BoardId>();
  for (const listed of sheet.boards) {
    const round = rounds[listed.round - 1] ?? newRound(listed.round);
    if (!isReleased(round) && round.boards.length > 0) return draftRefusal(round);
    const name = nameFor(listed, roundOfName);
    const seats = seatsOf(listed, ids);
    const named = round.boards.find((board) => board.name === name);
    const stored = [...(named ? [named] : []), ...(before.rounds[listed.round - 1]?.boards ?? [])].find(
      (board) => !claimed.has(board.id) && board.variant === listed.variant.id && !misfit(board, seats),
    );
    if (!stored && roundOfName.has(name)) return differenceRefusal(before, name, named, seats);
    const table = /^\d+$/.test(listed.label) ? listed.label : '';
    const seated = stored
      ? withListedSeats(stored, seats)
      : { ...newBoard(freshIds.next().value, name, listed.variant.id, filled(seats, listed.variant)), table };
    const board = withSettings(seated, listed, round, before, ids);
    if (stored?.top && board.seats.some(({ power }, index) => power !== stored.seats[index]?.power))
      return selectionRefusal(stored);
    if (!stored)
      rounds[listed.round - 1] = { ...reopened(round), boards: [...reopened(round).boards, board] };
    else if (versionOf(board) !== versionOf(stored))
      rounds[listed.round - 1] = {
        ...round,
        boards: round.boards.map((other) => (other === stored ? board : other)),
      };
    roundOfName.set(board.name, round.number);
    claimed.add(board.id);
    boards.set(listed, board.id);
  }
  return accept({
    tournament: { ...before, rounds: rounds.map((round) => withSitOuts(round, sheet, ids)) },
    boards,
  });
}

function nameFor({ round, label }: ListedBoard, roundOfName: ReadonlyMap<string, number>): string {
  const isBare = /^(\d+|.)$/.test(label) && roundOfName.get(label) !== round;
  return isBare || (roundOfName.get(label) ?? round) !== round ? `${round}-${label}` : label;
}

function seatsOf({ seats }: ListedBoard, ids: readonly PlayerId[]): Seats {
  return seats.map(({ power, player, replacements, pairedWith, override }) => ({
    ...newSeat(power, ids[player ?? -1] ?? null),
    replacements: replacements.map((later) => ({ ...later, player: ids[later.player] ?? '' })),
    pairedWith,
    override,
  }));
}

/** In the powers' order, with an empty seat for each that the sheet has no row for. */
function filled(seats: Seats, variant: Variant): Seat[] {
  const awaiting = seats.filter(({ power }) => power === null);
  const isPicking = awaiting.length > 0;
  return powersOf(variant).map(
    (power) => seatOf({ seats }, power) ?? awaiting.shift() ?? newSeat(isPicking ? null : power, null),
  );
}

/** The stored seat that a listed one stands for: that of its power, or else its player's, if either awaits a power. */
function counterpart(board: Board, { power, player }: Seat): Seat | undefined {
  const holds = (seat: Seat): boolean => seat.player === player || seatHolders(seat).includes(player ?? '');
  const ofPower = power === null ? undefined : seatOf(board, power);
  if (ofPower) return holds(ofPower) ? ofPower : undefined;
  return board.seats.find((seat) => holds(seat) && (power === null || seat.power === null));
}

function misfit(board: Board, seats: Seats): Seat | undefined {
  return seats.find((seat) => !counterpart(board, seat));
}

/** A sheet may give out powers and add replacements, but takes none away. */
function withListedSeats(board: Board, seats: Seats): Board {
  const merged = [...board.seats];
  for (const listed of seats) {
    const stored = counterpart({ ...board, seats: merged }, listed);
    if (!stored) continue;
    const isLonger =
      listed.player === stored.player && listed.replacements.length > stored.replacements.length;
    merged[merged.indexOf(stored)] = {
      ...stored,
      power: stored.power ?? listed.power,
      replacements: isLonger ? listed.replacements : stored.replacements,
      pairedWith: listed.pairedWith ?? stored.pairedWith,
      override: listed.override ?? stored.override,
    };
  }
  return { ...board, seats: merged };
}

function withSettings(
  board: Board,
  { scoring, multiplier, counts, top }: ListedBoard,
  round: Round,
  { rules }: Tournament,
  ids: readonly PlayerId[],
): Board {
  const inherited = round.scoring ?? rules.scoring;
  const players = (places: readonly Listed[]): PlayerId[] => places.flatMap((place) => ids[place] ?? []);
  const isOtherSystem = scoring !== null && scoring !== (board.scoring ?? inherited);
  const isOtherFactor =
    multiplier !== null &&
    round.multiplier > 0 &&
    Math.abs(multiplier - round.multiplier * board.multiplier) > 1e-6;
  return {
    ...board,
    scoring: isOtherSystem ? scoring : board.scoring,
    multiplier: isOtherFactor ? multiplier / round.multiplier : board.multiplier,
    counts: counts ?? board.counts,
    top:
      board.top ??
      (top && { ...top, ties: null, seeds: players(top.seeds), pickOrder: players(top.pickOrder) }),
  };
}

function withSitOuts(round: Round, { sitOuts }: Sheet, ids: readonly PlayerId[]): Round {
  const added = sitOuts
    .filter((sitOut) => sitOut.round === round.number)
    .flatMap(({ player }) => ids[player] ?? [])
    .filter((player) => round.attendance.get(player) !== 'sitting-out');
  if (added.length === 0) return round;
  const attendance = new Map(round.attendance);
  for (const player of added) attendance.set(player, 'sitting-out');
  return { ...round, attendance, state: round.state === 'planned' ? 'roll-call' : round.state };
}

function draftRefusal({ number }: Round): Refusal {
  return refuse(
    'round-in-draft',
    'file',
    say('Round {round} has a draft. Release or discard it, then import again.', { round: number }),
  );
}

function selectionRefusal({ name }: Board): Refusal {
  return refuse(
    'selection-running',
    'file',
    say('The finalists of board {board} are still choosing their powers. Finish that, then import again.', {
      board: boardCalled(name),
    }),
  );
}

function differenceRefusal(
  tournament: Tournament,
  name: string,
  stored: Board | undefined,
  seats: Seats,
): Refusal {
  const listed = stored && misfit(stored, seats);
  const held = stored && listed?.power ? seatOf(stored, listed.power) : undefined;
  const difference =
    listed?.power &&
    held &&
    say('{power} is {stored} here, and {listed} in the sheet.', {
      power: powerName(variantOf(tournament, stored), listed.power),
      stored: nameOrNobody(tournament, currentPlayer(held)),
      listed: nameOrNobody(tournament, listed.player),
    });
  const remedy = say(
    'Board {board} is already here with other players. Check which round the sheet is for, or correct the seats here or in the sheet.',
    { board: name },
  );
  return refuse('board-differs', 'file', sentences(remedy, difference));
}
