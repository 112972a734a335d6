import { comparePoints } from '../../scoring/score.ts';
import type { TieBreakId } from '../rules.ts';
import type { Tally } from './tally.ts';

export interface TieBreak {
  readonly id: TieBreakId;
  readonly name: string;
  /** Negative when `a` ranks ahead of `b`, and 0 when this does not separate them. */
  compare(a: Tally, b: Tally): number;
}

const BEST_GAME: TieBreak = {
  id: 'best-game',
  name: 'Best game',
  compare: (a, b) => comparePoints(bestGame(a), bestGame(b)),
};

const TOTAL_CENTRES: TieBreak = {
  id: 'total-centres',
  name: 'Total centres',
  compare: (a, b) => totalCentres(b) - totalCentres(a),
};

export const TIE_BREAKS: readonly TieBreak[] = [BEST_GAME, TOTAL_CENTRES];

/** In the order of `ids`. */
export function tieBreaksOf(ids: readonly TieBreakId[]): TieBreak[] {
  return ids.flatMap((id) => TIE_BREAKS.filter((tieBreak) => tieBreak.id === id));
}

function bestGame({ games }: Tally): number {
  return games.length === 0 ? 0 : Math.max(...games.map((game) => game.points));
}

function totalCentres({ games }: Tally): number {
  return games.reduce((total, game) => total + (game.keepsCentres ? game.centres : 0), 0);
}
