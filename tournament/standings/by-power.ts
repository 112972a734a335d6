import type { Side } from '../../diplomacy/variant.ts';
import { variantOf } from '../lookup.ts';
import type { PublicTournament } from '../tournament.ts';
import { gamesAs } from './best-countries.ts';
import type { Game } from './games.ts';
import type { Standings } from './standings.ts';

export interface PowerResults {
  readonly side: Side;
  readonly games: number;
  /** 0 without a game, like `meanScore`. */
  readonly meanCentres: number;
  readonly meanScore: number;
  /** Wins and shared tops are among them. */
  readonly tops: number;
  readonly wins: number;
  readonly eliminations: number;
}

/** In the variant's order, over the games in the standings: a seat that counts for nobody is left out. */
export function resultsByPower(tournament: PublicTournament, standings: Standings): PowerResults[] {
  return variantOf(tournament).sides.map((side) => {
    const games = gamesAs(tournament, standings.rows, side.id).map(({ game }) => game);
    const mean = (measure: (game: Game) => number): number =>
      games.reduce((total, game) => total + measure(game), 0) / Math.max(games.length, 1);
    return {
      side,
      games: games.length,
      meanCentres: mean((game) => game.centres),
      meanScore: mean((game) => game.score.points),
      tops: games.filter((game) => game.tops > 0).length,
      wins: games.filter((game) => game.won).length,
      eliminations: games.filter((game) => game.centres === 0).length,
    };
  });
}
