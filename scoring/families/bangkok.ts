import { say } from '../../words/message.ts';
import { perCentre } from '../pieces/centres.ts';
import { fixed, formula, type Part, sum, when } from '../pieces/formula.ts';
import { forSurviving, ifAlive, perYearPlayed, perYearSurvived } from '../pieces/survival.ts';
import { loneTop, nearTheTop, potNearTheTop } from '../pieces/tops.ts';
import { winnerTakes } from '../pieces/wins.ts';
import type { ScoringSystem } from '../system.ts';

const SURVIVOR = sum(perCentre(1), forSurviving(3));

function withPot(shares: readonly number[]): Part {
  return sum(ifAlive(SURVIVOR, perYearSurvived(0.3)), potNearTheTop(12, shares));
}

export const BANGKOK: ScoringSystem = {
  id: 'bangkok',
  name: 'Bangkok',
  rule: say(
    'Survivors score 3, plus 1 per centre. Eliminated powers score 0.3 per year survived. A pot of 12 is split by shares: 3 for the top, 2 for one centre behind it, 1 for two behind. A winner takes 41 and the others get 0.5 per centre.',
  ),
  assumes: ['34-centres'],
  score: formula(winnerTakes({ winner: 41, others: perCentre(0.5), noWinner: withPot([3, 2, 1]) })),
};

export const OLYMPIC: ScoringSystem = {
  id: 'olympic',
  name: 'Olympic',
  rule: say(
    'Survivors score 3, plus 1 per centre. Eliminated powers score 0.3 per year survived. A pot of 12 is split by shares: 4 for the top, 1.5 for one centre behind it, 0.5 for two behind. A winner takes 46 and the others get 0.',
  ),
  assumes: ['34-centres'],
  score: formula(winnerTakes({ winner: 46, noWinner: withPot([4, 1.5, 0.5]) })),
};

function forLeadOf(least: number, points: number): Part {
  return when((_, { lead }) => lead >= least, fixed(say('Lead of {least} or more', { least }), points));
}

export const BANGKOK_PIKE: ScoringSystem = {
  id: 'bangkok-pike',
  name: 'Bangkok Pike',
  rule: say(
    'Survivors score 3, plus 1 per centre. A sole leader adds 6, 10 or 12 for a lead of one, two or more centres. A shared top, or one centre behind the top, adds 4. Two behind adds 2. A winner takes 60. Eliminated powers, and all who lose to a winner, score 0.1 per year played.',
  ),
  assumes: ['34-centres'],
  score: formula(
    winnerTakes({
      winner: 60,
      others: perYearPlayed(0.1),
      noWinner: sum(
        ifAlive(SURVIVOR, perYearPlayed(0.1)),
        loneTop(sum(fixed(say('Sole leader'), 6), forLeadOf(2, 4), forLeadOf(3, 2)), nearTheTop([4, 4, 2])),
      ),
    }),
  ),
};
