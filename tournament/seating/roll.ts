import { boardPlayers } from '../board.ts';
import type { Player, PlayerId } from '../player.ts';
import type { Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { isKept } from './kept-boards.ts';
import type { RollEntry } from './roll-count.ts';

export interface RollLine extends RollEntry {
  readonly player: Player;
  readonly keptSeats: number;
}

/** Every registered player with their answer, in the order of registration. */
export function rollOf(tournament: Tournament, round: Round): RollLine[] {
  const finalists = new Set(round.boards.filter((board) => board.top).flatMap(boardPlayers));
  const kept = boardsHeld({ ...round, boards: round.boards.filter((board) => isKept(tournament, board)) });
  return tournament.players
    .filter((player) => player.status === 'registered')
    .map((player) => ({
      player,
      attendance: round.attendance.get(player.id) ?? null,
      onTopBoard: finalists.has(player.id),
      keptSeats: kept.get(player.id) ?? 0,
    }));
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
