import { say } from '../../words/message.ts';
import { perCentre } from '../pieces/centres.ts';
import { formula, type Part, sum, when } from '../pieces/formula.ts';
import { byCentres, lowestPlace, places, type TieRule } from '../pieces/places.ts';
import { forSurviving, ifAlive, perYearSurvived } from '../pieces/survival.ts';
import { toppersSplit } from '../pieces/tops.ts';
import { winnerTakes } from '../pieces/wins.ts';
import type { ScoringSystem } from '../system.ts';

function classic(win: number, bonus: Part): ScoringSystem['score'] {
  const years = perYearSurvived(1);
  const survivor = sum(forSurviving(30), perCentre(10), bonus);
  return formula(winnerTakes({ winner: win, others: years, noWinner: ifAlive(survivor, years) }));
}

export const WORLD_CLASSIC: ScoringSystem = {
  id: 'world-classic',
  name: 'World Classic',
  rule: say(
    'Survivors score 30, plus 10 per centre, and those on top split 48. A winner takes 420. Eliminated powers, and all who lose to a winner, score 1 per year survived.',
  ),
  assumes: ['34-centres'],
  score: classic(420, toppersSplit(48)),
};

export const SUMMER_CLASSIC: ScoringSystem = {
  id: 'summer-classic',
  name: 'Summer Classic',
  rule: say(
    'Survivors score 30, plus 10 per centre. A sole leader adds 48. Two on top add 24 each. A winner takes 420. Eliminated powers, and all who lose to a winner, score 1 per year survived.',
  ),
  assumes: ['34-centres'],
  score: classic(
    420,
    when((_, { toppers }) => toppers < 3, toppersSplit(48)),
  ),
};

const PLACES = [200, 90, 60, 40, 30, 20, 10];
const PAIRS = [135, 70, 50, 35, 25, 15];

const asTheLastPair: TieRule = ({ length }, ahead) => {
  const points = PAIRS[ahead + length - 2] ?? 0;
  const working =
    length === 2 ? say('{points}, as a pair', { points }) : say('{points}, as the lowest pair', { points });
  return { working, points };
};

const asAPairOrLowest: TieRule = (spanned, ahead) =>
  (spanned.length === 2 ? asTheLastPair : lowestPlace)(spanned, ahead);

export const RANKED_CLASSIC: ScoringSystem = {
  id: 'ranked-classic',
  name: 'Ranked Classic',
  rule: say(
    'Survivors score 30, plus 10 per centre, plus 200, 90, 60, 40, 30, 20 or 10 by place. A tied pair gets 135, 70, 50, 35, 25 or 15 each. A larger tie gets its lowest place. A winner takes 550. Eliminated powers, and all who lose to a winner, score 1 per year survived.',
  ),
  assumes: ['seven-places', '34-centres'],
  score: classic(550, places(PLACES, byCentres, asAPairOrLowest)),
};

export const RANKED_CLASSIC_V2: ScoringSystem = {
  id: 'ranked-classic-v2',
  name: 'Ranked Classic v2',
  rule: say(
    'Survivors score 30, plus 10 per centre, plus 200, 90, 60, 40, 30, 20 or 10 by place. A tied pair gets 135, 70, 50, 35, 25 or 15 each. A larger tie scores as its lowest pair. A winner takes 550. Eliminated powers, and all who lose to a winner, score 1 per year survived.',
  ),
  assumes: ['seven-places', '34-centres'],
  score: classic(550, places(PLACES, byCentres, asTheLastPair)),
};
