import { say } from '../../words/message.ts';
import { perCentre, perCentreOfLead } from '../pieces/centres.ts';
import { formula, sum } from '../pieces/formula.ts';
import { byCentres, places, withEliminationOrder } from '../pieces/places.ts';
import { winnerTakes } from '../pieces/wins.ts';
import type { ScoringSystem } from '../system.ts';

const PLACES = [7000, 6000, 5000, 4000, 3000, 2000, 1000];
const WIN = 28034;

export const CARNAGE: ScoringSystem = {
  id: 'carnage',
  name: 'Carnage',
  rule: say(
    'Places by centres score 7,000 down to 1,000 (ties share; a later elimination places higher), plus 1 per centre. A winner takes 28,034 and the others get 0.',
  ),
  assumes: ['seven-places', '34-centres'],
  pot: 28_034,
  score: formula(
    winnerTakes({ winner: WIN, noWinner: sum(places(PLACES, withEliminationOrder), perCentre(1)) }),
  ),
};

export const CARNAGE_DEAD_EQUAL: ScoringSystem = {
  id: 'carnage-dead-equal',
  name: say('Carnage, eliminated equal'),
  rule: say(
    'Places by centres score 7,000 down to 1,000 (ties share; all eliminated powers tie), plus 1 per centre. A winner takes 28,034 and the others get 0.',
  ),
  assumes: ['seven-places', '34-centres'],
  pot: 28_034,
  score: formula(winnerTakes({ winner: WIN, noWinner: sum(places(PLACES, byCentres), perCentre(1)) })),
};

export const CARNAGE_2023: ScoringSystem = {
  id: 'carnage-2023',
  name: 'Carnage 2023',
  rule: say(
    'Places by centres score 7,000 down to 1,000 (ties share; a later elimination places higher), plus 1 per centre and 300 for each centre of a sole leader’s lead. A winner takes 28,034 and the others get 0.',
  ),
  assumes: ['seven-places', '34-centres'],
  score: formula(
    winnerTakes({
      winner: WIN,
      noWinner: sum(places(PLACES, withEliminationOrder), perCentre(1), perCentreOfLead(300)),
    }),
  ),
};

export const CARNAGE_CENTRE_COUNT: ScoringSystem = {
  id: 'carnage-centre-count',
  name: say('Centre-count Carnage'),
  rule: say(
    'Places by centres score 7,007 down to 1,001 (ties share; a later elimination places higher), plus 500 per centre. A winner takes 39,028 and the others get 1,000 each.',
  ),
  assumes: ['seven-places', '34-centres'],
  score: formula(
    winnerTakes({
      winner: 39028,
      others: 1000,
      noWinner: sum(places([7007, 6006, 5005, 4004, 3003, 2002, 1001], withEliminationOrder), perCentre(500)),
    }),
  ),
};
