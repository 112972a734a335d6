import { type BoardResult, eliminationYear, lastCounts, lastYear, winners } from '../../diplomacy/result.ts';
import { type Power, powersOf, type Variant } from '../../diplomacy/variant.ts';
import type { BoardId, PublicBoard } from '../board.ts';
import { hasEnded, variantOf } from '../lookup.ts';
import type { PlayerId } from '../player.ts';
import type { PublicRound } from '../round.ts';
import type { PublicTournament } from '../tournament.ts';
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
  readonly won: boolean;
  /** Another power won the board. */
  readonly lost: boolean;
  /** 1 for a win or a lone top, ½ for a top shared by two, and so on; else 0. */
  readonly tops: number;
  readonly onTopBoard: boolean;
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

export function gamesOn(tournament: PublicTournament, round: PublicRound, board: PublicBoard): Game[] {
  const scores = scoreSeats(tournament, round, board);
  const year = lastYear(board.result);
  if (!scores || year === null) return [];
  const variant = variantOf(tournament, board);
  const won = winners(board.result, variant);
  const toppers = won.length > 0 ? won : largestPowers(board.result, variant);
  const provisional = !hasEnded(tournament, board);
  return board.seats.flatMap((seat) => {
    const { power } = seat;
    const score = power === null ? undefined : scores[power];
    if (power === null || !score) return [];
    const shares = sharesOf(seat, variant.firstYear, eliminationYear(board.result, power) ?? year);
    return [...shares].map(([player, share]) => ({
      player,
      round: round.number,
      boardId: board.id,
      boardName: board.name,
      variant: board.variant,
      power,
      centres: board.result.centres[year]?.[power] ?? 0,
      won: won.includes(power),
      lost: won.length > 0 && !won.includes(power),
      tops: toppers.includes(power) ? 1 / toppers.length : 0,
      onTopBoard: board.top !== null,
      keepsCentres: player === creditedPlayer(seat),
      score,
      share,
      points: score.points * share,
      provisional,
      lesser: false,
    }));
  });
}

function largestPowers(result: BoardResult, variant: Variant): Power[] {
  const counts = lastCounts(result) ?? {};
  const most = Math.max(...Object.values(counts));
  return powersOf(variant).filter((power) => counts[power] === most);
}
