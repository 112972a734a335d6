import { say } from '../../words/message.ts';
import { arithmetic } from '../arithmetic.ts';
import { shareOf } from '../pieces/centres.ts';
import { formula } from '../pieces/formula.ts';
import { ifAlive, perYearSurvived } from '../pieces/survival.ts';
import { winnerTakes } from '../pieces/wins.ts';
import type { ScoringSystem } from '../system.ts';

export const SUM_OF_SQUARES: ScoringSystem = {
  id: 'sum-of-squares',
  name: say('Sum of Squares'),
  rule: say(
    'Square each power’s centres, and share 100 points in proportion to the squares. A winner takes all 100.',
  ),
  pot: 100,
  score: formula(
    winnerTakes({
      winner: 100,
      noWinner: shareOf(say('Share of the squares'), {
        of: ({ centres }) => centres ** 2,
        written: ({ centres }) => arithmetic`${centres}²`,
      }),
    }),
  ),
};

function manorCon(win: number, eliminatedAddToTotal: boolean): ScoringSystem['score'] {
  const share = shareOf(say('Share of the board'), {
    of: ({ centres, alive }) => (alive || eliminatedAddToTotal ? centres ** 2 + 4 * centres + 16 : 0),
    written: ({ centres }) => arithmetic`(${centres}² + 4 × ${centres} + 16)`,
  });
  const years = perYearSurvived(0.1);
  return formula(winnerTakes({ winner: win, others: years, noWinner: ifAlive(share, years) }));
}

export const MANORCON: ScoringSystem = {
  id: 'manorcon',
  name: 'ManorCon',
  rule: say(
    'Each power’s weight is its centres squared, plus 4 per centre, plus 16. A survivor scores its percentage of all the weights. A winner takes 75. Eliminated powers, and all who lose to a winner, score 0.1 per year survived.',
  ),
  score: manorCon(75, true),
};

export const MANORCON_ORIGINAL: ScoringSystem = {
  id: 'manorcon-original',
  name: say('ManorCon, original'),
  rule: say(
    'Each power’s weight is its centres squared, plus 4 per centre, plus 16. A survivor scores its percentage of all the weights. A winner takes 100. Eliminated powers, and all who lose to a winner, score 0.1 per year survived.',
  ),
  score: manorCon(100, true),
};

export const MANORCON_V2: ScoringSystem = {
  id: 'manorcon-v2',
  name: 'ManorCon v2',
  rule: say(
    'Each survivor’s weight is its centres squared, plus 4 per centre, plus 16. It scores its percentage of the survivors’ weights. A winner takes 100. Eliminated powers, and all who lose to a winner, score 0.1 per year survived.',
  ),
  score: manorCon(100, false),
};
