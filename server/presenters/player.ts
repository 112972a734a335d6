import { formatNumber } from '../../diplomacy/wording.ts';
import { seatHolders } from '../../tournament/board.ts';
import { allBoards } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { formatRank, standingsFormat } from '../../tournament/standings/figures.ts';
import type { View } from '../../tournament/view.ts';
import { type BoardCard, boardCard, type SeatLine } from './board.ts';
import { rankRemark } from './standings.ts';

export interface PlayerGame {
  readonly board: BoardCard;
  readonly seat: SeatLine | undefined;
}

/** Every board on which the player has held a seat, the latest first. */
export function playerGames(view: View, player: PlayerId): PlayerGame[] {
  return allBoards(view.tournament)
    .flatMap((placed) => {
      const held = placed.board.seats.find((seat) => seatHolders(seat).includes(player));
      if (!held) return [];
      const board = boardCard(view, placed);
      return [
        {
          board,
          seat: board.seats.find((seat) =>
            held.power === null ? seat.player === player : seat.chip.id === held.power,
          ),
        },
      ];
    })
    .reverse();
}

export interface PlayerStanding {
  readonly rank: string;
  readonly total: string;
  readonly remark: string;
  readonly provisional: boolean;
  readonly lines: readonly { label: string; working: string; points: string; dropped: boolean }[];
}

export function playerStanding({ standings }: View, player: PlayerId): PlayerStanding | null {
  const row = standings?.rows.find((other) => other.player.id === player);
  if (!standings || !row) return null;
  const format = standingsFormat(standings);
  const lines = row.results.map(({ round, sitOut, points, weight, dropped }) => ({
    label: `Round ${round}${sitOut ? ', sat out' : ''}`,
    working: weight === 1 ? '' : `${format(points)} × ${formatNumber(weight)}`,
    points: format(points * weight),
    dropped,
  }));
  return {
    rank: formatRank(row),
    total: format(row.total),
    remark: rankRemark(row),
    provisional: row.provisional,
    lines,
  };
}
