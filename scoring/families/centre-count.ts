import { say } from '../../words/message.ts';
import { perCentre } from '../pieces/centres.ts';
import { fixed, formula, type Part, sum, when, worked } from '../pieces/formula.ts';
import { forSurviving, ifAlive, perYearPlayed, survivorsSplit } from '../pieces/survival.ts';
import { loneTop, onTop, toppersSplit } from '../pieces/tops.ts';
import { winnerTakes } from '../pieces/wins.ts';
import type { ScoringSystem } from '../system.ts';

const THIRDED_TOP = loneTop(
  fixed(say('Lone top'), 9),
  onTop(worked(say('Shared top'), (_, { toppers }) => [`9 ÷ ${3 ** (toppers - 1)}`, 9 / 3 ** (toppers - 1)])),
);

export const BASE_3: ScoringSystem = {
  id: 'base-3',
  name: say('Base 3'),
  rule: say(
    'Survivors score 3, plus 1 a centre. A lone top adds 9, each of two on top 3, each of three 1, and so on by thirds. A winner takes 46 and the rest nothing.',
  ),
  assumes: ['34-centres'],
  score: formula(
    winnerTakes({ winner: 46, noWinner: ifAlive(sum(perCentre(1), forSurviving(3), THIRDED_TOP)) }),
  ),
};

export const MISCHIEF: ScoringSystem = {
  id: 'mischief',
  name: say('Mischief'),
  rule: say(
    'Every power scores 1 a centre. A lone top adds 5, and each of two on top 1. A winner scores every centre on the map and the rest nothing.',
  ),
  score: formula(
    winnerTakes({
      winner: worked(say('Win'), (_, { centreTotal }) => [
        say('all {centreTotal} centres', { centreTotal }),
        centreTotal,
      ]),
      noWinner: sum(
        perCentre(1),
        loneTop(fixed(say('Lone top'), 5)),
        onTop(when((_, { toppers }) => toppers === 2, fixed(say('Shared top'), 1))),
      ),
    }),
  ),
};

const MARGINS = worked(say('Margins over smaller powers'), (power, { powers }) => {
  const margins = powers.map(({ centres }) => power.centres - centres).filter((margin) => margin > 0);
  return [margins.join(' + ') || '0', margins.reduce((total, margin) => total + margin, 0)];
});

export const VULCAN: ScoringSystem = {
  id: 'vulcan',
  name: say('Vulcan'),
  rule: say(
    'Survivors score 5, plus 1 a centre, plus their margin over every smaller power, even an eliminated one. Those on top split 10. A winner takes 130 and the other survivors 5.',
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
  sum(perCentre(10), survivorsSplit(60), loneTop(perCentre(2, say('Lone top')))),
  perYearPlayed(1),
);

export const WHIPPING: ScoringSystem = {
  id: 'whipping',
  name: say('Whipping'),
  rule: say(
    'Survivors score 10 a centre and split 60, and a lone top adds 2 a centre. A winner takes 468. The eliminated, and those who lose to a winner, score 1 a year played.',
  ),
  assumes: ['34-centres'],
  score: formula(winnerTakes({ winner: 468, others: perYearPlayed(1), noWinner: WHIPPED })),
};

export const WEASEL_MOOT_2007: ScoringSystem = {
  id: 'weasel-moot-2007',
  name: say('Weasel Moot 2007'),
  rule: say(
    'Survivors score 10 a centre and split 60, and a lone top adds 2 a centre. The eliminated score 1 a year played. A winner takes 450 and the rest nothing.',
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
  if (!band) return [{ label: say('Eliminated'), working: '0', points: 0 }];
  const label = say('{from} {value} centres', {
    from: band.from,
    value: next ? say('to {from}', { from: next.from - 1 }) : say('or more'),
  });
  return [{ label, working: String(band.points), points: band.points }];
};

export const YOUR_DRAW_SIZE_SHORT: ScoringSystem = {
  id: 'your-draw-size-short',
  name: say('Your Draw Size, short games'),
  rule: say(
    'A survivor scores 21 for up to 3 centres, 30 for up to 7, 42 for up to 10, 70 for up to 13 and 105 for more. A winner takes 300 and the rest nothing.',
  ),
  assumes: ['34-centres', '18-to-win'],
  score: formula(winnerTakes({ winner: 300, noWinner: BY_BAND })),
};

export const YOUR_DRAW_SIZE_UNLIMITED: ScoringSystem = {
  id: 'your-draw-size-unlimited',
  name: say('Your Draw Size, unlimited'),
  rule: say(
    'A survivor scores 21 for up to 3 centres, 30 for up to 7, 42 for up to 10, 70 for up to 13 and 105 for more. A winner takes 320 and the rest nothing.',
  ),
  assumes: ['34-centres', '18-to-win'],
  score: formula(winnerTakes({ winner: 320, noWinner: BY_BAND })),
};
