import { seatHolders } from '../../tournament/board.ts';
import { allBoards } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { distanceFromCut } from '../../tournament/standings/cut.ts';
import { describeTie } from '../../tournament/standings/describe-tie.ts';
import { formatRank, standingsFormat } from '../../tournament/standings/figures.ts';
import { declinersOf } from '../../tournament/top-board/qualification.ts';
import type { View } from '../../tournament/views/view.ts';
import { type BoardCard, boardCard, type SeatLine, type ShownTerm, shownTerms } from './board.ts';
import { rankRemark } from './standings.ts';

interface PlayerGame {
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

interface PlayerStanding {
  readonly rank: string;
  readonly total: string;
  readonly remark: string;
  readonly provisional: boolean;
  readonly terms: readonly ShownTerm[];
  readonly tie: string | null;
  readonly cut: string | undefined;
}

export function playerStanding(view: View, player: PlayerId): PlayerStanding | null {
  const { tournament, standings } = view;
  const row = standings?.rows.find((other) => other.player.id === player);
  if (!standings || !row) return null;
  return {
    rank: formatRank(row),
    total: standingsFormat(standings)(row.total),
    remark: rankRemark(row),
    provisional: row.provisional,
    terms: shownTerms({ points: row.total, terms: row.totalTerms }),
    tie: row.results.length > 0 ? describeTie(tournament, standings, row) : null,
    cut: distanceFromCut(
      tournament,
      standings,
      player,
      view.isDirector ? declinersOf(view.tournament) : undefined,
    )?.sentence,
  };
}
