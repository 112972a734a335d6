import { asSeated } from '../../diplomacy/variant.ts';
import { boardPlayers } from '../board.ts';
import { variantOf } from '../lookup.ts';
import type { Player, PlayerId } from '../player.ts';
import type { Round } from '../round.ts';
import { cutIn } from '../stages/cut-boards.ts';
import type { Tournament } from '../tournament.ts';
import { isKept } from './kept-boards.ts';
import type { RollEntry } from './roll-count.ts';

export interface RollLine extends RollEntry {
  readonly player: Player;
  readonly keptSeats: number;
  readonly inCut: boolean;
}

/** Every registered player with their answer, in the order of registration. */
export function rollOf(tournament: Tournament, round: Round): RollLine[] {
  const finalists = new Set(round.boards.filter((board) => board.top).flatMap(boardPlayers));
  const kept = boardsHeld({ ...round, boards: round.boards.filter((board) => isKept(tournament, board)) });
  const cut = cutIn(tournament, round);
  return tournament.players
    .filter((player) => player.status === 'registered')
    .map((player) => ({
      player,
      attendance: round.attendance.get(player.id) ?? null,
      onTopBoard: finalists.has(player.id),
      inCut: cut.includes(player.id),
      keptSeats: kept.get(player.id) ?? 0,
    }));
}

/** The full boards that the seating makes for the cut, before it seats anyone else. */
export function cutBoardCount(tournament: Tournament, round: Round): number {
  if (cutIn(tournament, round).length === 0) return 0;
  const waiting = rollOf(tournament, round).filter(({ inCut, keptSeats }) => inCut && keptSeats === 0);
  return Math.floor(waiting.length / asSeated(variantOf(tournament)).sides.length);
}

/** The seats that an answer asks for, the top board included. */
export function seatsWanted({ attendance }: RollEntry): number {
  if (attendance === 'two-boards') return 2;
  return attendance === 'playing' ? 1 : 0;
}

/** How many of the round's boards each seated player is on. */
export function boardsHeld(round: Round): Map<PlayerId, number> {
  const held = new Map<PlayerId, number>();
  for (const player of round.boards.flatMap((board) => [...new Set(boardPlayers(board))])) {
    held.set(player, (held.get(player) ?? 0) + 1);
  }
  return held;
}
