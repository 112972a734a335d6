import { compareNames } from '../diplomacy/names.ts';
import { describeResult } from '../diplomacy/result.ts';
import { STANDARD } from '../diplomacy/standard.ts';
import { type Power, pairName, powersOf } from '../diplomacy/variant.ts';
import { allOf, type Message, named, say, type Words } from '../words/message.ts';
import type { PublicBoard } from './board.ts';
import { boardPlayers, currentPlayer, seatOf, seatsInOrder } from './board.ts';
import { boardCalled } from './board-name.ts';
import { findPlayer, nameOrNobody, playerName, variantOf } from './lookup.ts';
import type { PlayerId } from './player.ts';
import type { Attendance, PublicRound } from './round.ts';
import type { PublicTournament } from './tournament.ts';

/** A seat in the words of a board call, for walls, phones and paper alike. */
export interface CalledSeat<B extends PublicBoard = PublicBoard> {
  readonly board: B;
  readonly seat: B['seats'][number];
  readonly power: Power | null;
  readonly powerName: Message;
  /** Whoever holds the seat now. */
  readonly player: PlayerId | null;
  readonly name: Words;
  /** With nothing added to tell two players of one name apart. */
  readonly plainName: Words;
}

export function calledSeats<B extends PublicBoard>(tournament: PublicTournament, board: B): CalledSeat<B>[] {
  const variant = variantOf(tournament, board);
  return seatsInOrder(board, powersOf(variant)).map((seat) => {
    const player = currentPlayer(seat);
    const vacancy = variant.rotation ? say('Nobody') : say('Civil disorder');
    return {
      board,
      seat,
      power: seat.power,
      powerName: seat.power === null ? say('To be picked') : pairName(variant, seat.power, seat.pairedWith),
      player,
      name: player === null ? vacancy : playerName(tournament, player),
      plainName: findPlayer(tournament, player)?.name ?? vacancy,
    };
  });
}

/** Each seated player, in alphabetical order. */
export function callByName(
  tournament: PublicTournament,
  round: PublicRound,
): (CalledSeat & { readonly name: string })[] {
  return round.boards
    .flatMap((board) => calledSeats(tournament, board))
    .flatMap((seat) => (seat.player === null ? [] : [{ ...seat, name: playerName(tournament, seat.player) }]))
    .sort((a, b) => compareNames(a.name, b.name));
}

/** Those who answered the roll call, and have no seat for the same reason. */
export interface NotPlaying {
  readonly reason: Message;
  /** In alphabetical order, and never empty. */
  readonly names: readonly string[];
}

const REASONS: readonly (readonly [Message, readonly Attendance[]])[] = [
  [say('Sitting out'), ['sitting-out']],
  [say('Standby, not needed'), ['standby']],
  [say('Checked in, no seat'), ['playing', 'two-boards']],
];

/** Someone who has withdrawn is not looking for a seat, but a sit-out is still part of their record. */
export function notPlayingIn(tournament: PublicTournament, round: PublicRound): NotPlaying[] {
  const seated = new Set(round.boards.flatMap((board) => boardPlayers(board)));
  const unseated = tournament.players.filter(
    ({ id, status }) =>
      !seated.has(id) && (status === 'registered' || round.attendance.get(id) === 'sitting-out'),
  );
  return REASONS.map(([reason, answers]) => ({
    reason,
    names: unseated
      .filter(({ id }) => answers.some((answer) => round.attendance.get(id) === answer))
      .map(({ id }) => playerName(tournament, id))
      .sort(compareNames),
  })).filter(({ names }) => names.length > 0);
}

/** "Sitting out: Ada and Bo" */
export function notPlayingInWords({ reason, names }: NotPlaying): Message {
  return say('{label}: {working}', { label: reason, working: allOf(names) });
}

export function boardsInTableOrder(round: PublicRound): PublicBoard[] {
  return round.boards.toSorted((a, b) => compareNames(a.table, b.table));
}

/** "Board 2-3", "Top board" */
export function boardTitle(board: PublicBoard): Message {
  return board.top && /^top( board)?$/i.test(board.name)
    ? say('Top board')
    : say('Board {board}', { board: boardCalled(board.name) });
}

/** "Table 3", "Garden room", or nothing. */
export function tableTitle(board: PublicBoard): Words {
  return /^[\dA-Z]{1,3}$/.test(board.table) ? say('Table {table}', { table: board.table }) : board.table;
}

/** "The Known World", or nothing for the standard game. */
export function variantTitle(tournament: PublicTournament, board: PublicBoard): Words {
  return board.variant === STANDARD.id ? '' : named(variantOf(tournament, board).name);
}

/** How the board stands. Where players rotate, a win is a player's and no power's. */
export function boardStatus(tournament: PublicTournament, board: PublicBoard): Message {
  const variant = variantOf(tournament, board);
  const { ending } = board.result;
  const seat = variant.rotation && ending?.type === 'win' ? seatOf(board, ending.powers[0] ?? '') : undefined;
  return seat
    ? say('Won on points by {player}', { player: nameOrNobody(tournament, currentPlayer(seat)) })
    : describeResult(board.result, variant);
}

/** "Austria: Ada Okoro", and so on for each seat. */
export function seatLines(tournament: PublicTournament, board: PublicBoard): Message[] {
  return calledSeats(tournament, board).map(({ powerName, name }) =>
    say('{power}: {player}', { power: powerName, player: name }),
  );
}
