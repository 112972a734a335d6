import { say, sayAs } from '../../words/message.ts';
import { addition, arithmetic } from '../arithmetic.ts';
import { perCentre } from '../pieces/centres.ts';
import { fixed, formula, type Part, sum, when, worked } from '../pieces/formula.ts';
import { forSurviving, ifAlive, perYearPlayed, survivorsSplit } from '../pieces/survival.ts';
import { loneTop, onTop, toppersSplit } from '../pieces/tops.ts';
import { winnerTakes } from '../pieces/wins.ts';
import type { ScoringSystem } from '../system.ts';

const THIRDED_TOP = loneTop(
  fixed(say('Sole leader'), 9),
  onTop(
    worked(say('Shared top'), (_, { toppers }) => [
      arithmetic`9 ÷ ${3 ** (toppers - 1)}`,
      9 / 3 ** (toppers - 1),
    ]),
  ),
);

export const BASE_3: ScoringSystem = {
  id: 'base-3',
  name: 'Base 3',
  rule: say(
    'Survivors score 3, plus 1 per centre. A sole leader adds 9. Two on top add 3 each, three add 1 each, and so on. A winner takes 46 and the others get 0.',
  ),
  assumes: ['34-centres'],
  score: formula(
    winnerTakes({ winner: 46, noWinner: ifAlive(sum(perCentre(1), forSurviving(3), THIRDED_TOP)) }),
  ),
};

export const MISCHIEF: ScoringSystem = {
  id: 'mischief',
  name: 'Mischief',
  rule: say(
    'Every power scores 1 per centre. A sole leader adds 5. Two on top add 1 each. A winner scores every centre on the map and the others get 0.',
  ),
  score: formula(
    winnerTakes({
      winner: worked(say('Win'), (_, { centreTotal }) => [
        say('all {centreTotal} centres', { centreTotal }),
        centreTotal,
      ]),
      noWinner: sum(
        perCentre(1),
        loneTop(fixed(say('Sole leader'), 5)),
        onTop(when((_, { toppers }) => toppers === 2, fixed(say('Shared top'), 1))),
      ),
    }),
  ),
};

const MARGINS = worked(say('Margins over smaller powers'), (power, { powers }) => {
  const margins = powers.map(({ centres }) => power.centres - centres).filter((margin) => margin > 0);
  return [addition(margins), margins.reduce((total, margin) => total + margin, 0)];
});

export const VULCAN: ScoringSystem = {
  id: 'vulcan',
  name: 'Vulcan',
  rule: say(
    'Survivors score 5, plus 1 per centre, plus their margin over every smaller power, even an eliminated one. Those on top split 10. A winner takes 130 and the other survivors get 5.',
  ),
  assumes: ['34-centres', '18-to-win'],
  score: formula(
    winnerTakes({
      winner: 130,
      others: ifAlive(forSurviving(5)),
      noWinner: ifAlive(sum(forSurviving(5), perCentre(1), MARGINS, toppersSplit(10))),
    }),
  ),
};

const WHIPPED = ifAlive(
  sum(perCentre(10), survivorsSplit(60), loneTop(perCentre(2, say('Sole leader')))),
  perYearPlayed(1),
);

export const WHIPPING: ScoringSystem = {
  id: 'whipping',
  name: 'Whipping',
  rule: say(
    'Survivors score 10 per centre and split 60, and a sole leader adds 2 per centre. A winner takes 468. Eliminated powers, and all who lose to a winner, score 1 per year played.',
  ),
  assumes: ['34-centres'],
  score: formula(winnerTakes({ winner: 468, others: perYearPlayed(1), noWinner: WHIPPED })),
};

export const WEASEL_MOOT_2007: ScoringSystem = {
  id: 'weasel-moot-2007',
  name: 'Weasel Moot 2007',
  rule: say(
    'Survivors score 10 per centre and split 60, and a sole leader adds 2 per centre. Eliminated powers score 1 per year played. A winner takes 450 and the others get 0.',
  ),
  assumes: ['34-centres'],
  score: formula(winnerTakes({ winner: 450, noWinner: WHIPPED })),
};

const BANDS = [
  { from: 1, points: 21 },
  { from: 4, points: 30 },
  { from: 8, points: 42 },
  { from: 11, points: 70 },
  { from: 14, points: 105 },
];

const BY_BAND: Part = ({ centres }) => {
  const index = BANDS.findLastIndex(({ from }) => centres >= from);
  const [band, next] = [BANDS[index], BANDS[index + 1]];
  if (!band) return [{ label: sayAs('a line of a score', 'Eliminated'), working: '0', points: 0 }];
  const { from } = band;
  const label = next
    ? say('{from} to {to} centres', { from, to: next.from - 1 })
    : say('{from} or more centres', { from });
  return [{ label, working: arithmetic`${band.points}`, points: band.points }];
};

export const YOUR_DRAW_SIZE_SHORT: ScoringSystem = {
  id: 'your-draw-size-short',
  name: say('Your Draw Size, short games'),
  rule: say(
    'A survivor scores 21 for up to 3 centres, 30 for up to 7, 42 for up to 10, 70 for up to 13 and 105 for more. A winner takes 300 and the others get 0.',
  ),
  assumes: ['34-centres', '18-to-win'],
  score: formula(winnerTakes({ winner: 300, noWinner: BY_BAND })),
};

export const YOUR_DRAW_SIZE_UNLIMITED: ScoringSystem = {
  id: 'your-draw-size-unlimited',
  name: say('Your Draw Size, unlimited'),
  rule: say(
    'A survivor scores 21 for up to 3 centres, 30 for up to 7, 42 for up to 10, 70 for up to 13 and 105 for more. A winner takes 320 and the others get 0.',
  ),
  assumes: ['34-centres', '18-to-win'],
  score: formula(winnerTakes({ winner: 320, noWinner: BY_BAND })),
};
