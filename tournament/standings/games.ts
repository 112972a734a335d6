import { eliminationYear, lastYear } from '../../diplomacy/result.ts';
import type { Power } from '../../diplomacy/variant.ts';
import type { Board, BoardId } from '../board.ts';
import { hasEnded, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { Round } from '../round.ts';
import type { Tournament } from '../tournament.ts';
import { type SeatScore, scoreSeats } from './board-scores.ts';
import { creditedPlayer, sharesOf } from './credit.ts';

/** One player's part in one board that has counts. */
export interface Game {
  readonly player: PlayerId;
  readonly round: number;
  readonly boardId: BoardId;
  readonly boardName: string;
  readonly variant: string;
  readonly power: Power;
  /** The power's centres at the last count. */
  readonly centres: number;
  /** False for someone who handed on a split seat: its centres and awards go to the finisher. */
  readonly keepsCentres: boolean;
  /** The whole seat's score, with its arithmetic. */
  readonly score: SeatScore;
  /** The player's fraction of that score: 1 unless the seat was split. */
  readonly share: number;
  readonly points: number;
  /** The board is still in play. */
  readonly provisional: boolean;
  /** Set aside, because only the better of the player's two boards in this round counts. */
  readonly lesser: boolean;
}

export function gamesOn(tournament: Tournament, round: Round, board: Board): Game[] {
  const scores = scoreSeats(tournament, round, board);
  const year = lastYear(board.result);
  if (!scores || year === null) return [];
  const { firstYear } = variantOf(tournament, board);
  const provisional = !hasEnded(tournament, board);
  return board.seats.flatMap((seat) => {
    const { power } = seat;
    const score = power === null ? undefined : scores[power];
    if (power === null || !score) return [];
    const shares = sharesOf(seat, firstYear, eliminationYear(board.result, power) ?? year);
    return [...shares].map(([player, share]) => ({
      player,
      round: round.number,
      boardId: board.id,
      boardName: board.name,
      variant: board.variant,
      power,
      centres: board.result.centres[year]?.[power] ?? 0,
      keepsCentres: player === creditedPlayer(seat),
      score,
      share,
      points: score.points * share,
      provisional,
      lesser: false,
    }));
  });
}
