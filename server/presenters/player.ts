import { hasHeld } from '../../tournament/board.ts';
import { allBoards } from '../../tournament/lookup.ts';
import type { PlayerId } from '../../tournament/player.ts';
import { distanceFromCut } from '../../tournament/stages/distance.ts';
import { declinersOf, nextStage } from '../../tournament/stages/stage.ts';
import { describeTie } from '../../tournament/standings/describe-tie.ts';
import { formatRank, standingsFormat } from '../../tournament/standings/figures.ts';
import { gamesOn } from '../../tournament/standings/games.ts';
import { underRanking } from '../../tournament/standings/rankings.ts';
import type { PlayerTable } from '../../tournament/standings/standings.ts';
import type { PublicTournament } from '../../tournament/tournament.ts';
import type { View } from '../../tournament/views/view.ts';
import { decimal, type Message, type Words } from '../../words/message.ts';
import { type Arithmetic, type BoardCard, boardCard, type SeatLine, shownTerms } from './board.ts';
import { fateInWords } from './race.ts';
import { rankRemark } from './standings.ts';

export interface PlayerGame {
  readonly board: BoardCard;
  /** Its score is the player's own part. */
  readonly seat: SeatLine;
}

export interface PlayerGames {
  readonly games: readonly PlayerGame[];
}

/** Every board on which the player has held a seat, the latest first. */
export function playerGames(view: View, player: PlayerId): PlayerGame[] {
  return allBoards(view.tournament)
    .flatMap((placed) => {
      const held = placed.board.seats.find((seat) => hasHeld(seat, player));
      if (!held) return [];
      const board = boardCard(view, placed);
      const seat = board.seats.find((line) =>
        held.power === null ? line.player === player : line.chip.id === held.power,
      );
      if (!seat) return [];
      if (seat.score === '' || held.replacements.length === 0) return [{ board, seat }];
      const own = gamesOn(view.tournament, placed.round, placed.board).find((game) => game.player === player);
      return [{ board, seat: { ...seat, score: decimal(own?.points ?? 0, 2) } }];
    })
    .reverse();
}

interface Placing extends Arithmetic {
  readonly rank: Words;
  readonly total: Words;
  readonly remark: Message | null;
  readonly provisional: boolean;
  readonly tie: Words | null;
}

interface PlayerStanding extends Placing {
  readonly cut: Words | null;
  readonly rankings: readonly (Placing & { readonly name: string })[];
}

export interface WithStanding {
  /** Null while the standings are hidden. */
  readonly standing: PlayerStanding | null;
  readonly fate: Message | null;
  readonly hasRace: boolean;
}

export function withStanding(view: View, player: PlayerId): WithStanding {
  return { standing: playerStanding(view, player), fate: fateInWords(view, player), hasRace: view.hasRace };
}

function playerStanding(view: View, player: PlayerId): PlayerStanding | null {
  const { tournament, standings } = view;
  const placing = standings && placingIn(tournament, standings, player);
  if (!standings || !placing) return null;
  const stage = nextStage(tournament);
  const declined = stage && view.isDirector ? declinersOf(view.tournament, stage.kind) : undefined;
  return {
    ...placing,
    cut: distanceFromCut(tournament, standings, player, declined)?.sentence ?? null,
    rankings: standings.rankings.flatMap((table) => {
      const own = placingIn(underRanking(tournament, table.ranking), table, player);
      return own ? { ...own, name: table.ranking.name } : [];
    }),
  };
}

function placingIn(tournament: PublicTournament, table: PlayerTable, player: PlayerId): Placing | null {
  const row = table.rows.find((other) => other.player.id === player);
  if (!row) return null;
  return {
    rank: formatRank(row),
    total: standingsFormat(table)(row.total),
    remark: rankRemark(row),
    provisional: row.provisional,
    terms: shownTerms({ points: row.total, terms: row.totalTerms }),
    tie: row.results.length > 0 ? describeTie(tournament, table, row) : null,
  };
}
