import { shareOf } from '../pieces/centres.ts';
import { formula } from '../pieces/formula.ts';
import { winnerTakes } from '../pieces/wins.ts';
import type { ScoringSystem } from '../system.ts';

export const SUM_OF_SQUARES: ScoringSystem = {
  id: 'sum-of-squares',
  name: 'Sum of Squares',
  rule: 'Square each power’s centres, and share 100 points in proportion to the squares. A winner takes all 100.',
  score: formula(
    winnerTakes({
      winner: 100,
      noWinner: shareOf('Share of the squares', {
        of: ({ centres }) => centres ** 2,
        written: ({ centres }) => `${centres}²`,
      }),
    }),
  ),
};
