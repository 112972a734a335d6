import { decimal, say } from '../../words/message.ts';
import { perCentre } from '../pieces/centres.ts';
import { formula, type Part, pointsOf, sum, when, worked } from '../pieces/formula.ts';
import { byCentres, places } from '../pieces/places.ts';
import { forSurviving, ifAlive, survivorsSplit } from '../pieces/survival.ts';
import { onTop } from '../pieces/tops.ts';
import { winnerTakes } from '../pieces/wins.ts';
import type { Position, PowerPosition } from '../position.ts';
import type { ScoringSystem } from '../system.ts';

/** The powers below the top pay, and those on it split the payments. */
function tribute(paid: Part): Part {
  const received = worked(say('Tribute received'), (_, position) => {
    const { powers, toppers } = position;
    const payers = powers.filter((power) => !power.onTop);
    const payments = payers.map((power) => -pointsOf(paid, power, position)).filter((points) => points > 0);
    const listed = payments.map((points) => decimal(points)).join(' + ') || '0';
    const total = payments.reduce((soFar, points) => soFar + points, 0);
    return [toppers === 1 ? listed : `(${listed}) ÷ ${toppers}`, total / toppers];
  });
  return onTop(received, paid);
}

const SURVIVAL_POT = 66;
const FREE_OF_TRIBUTE = 6;

const TRIBUTE_PAID = when(
  ({ alive }, { top }) => alive && top > FREE_OF_TRIBUTE,
  worked(say('Tribute paid'), (_, { top, survivors }) =>
    top - FREE_OF_TRIBUTE > SURVIVAL_POT / survivors
      ? [
          say('all of {survivalPot} ÷ {survivors}', { survivalPot: SURVIVAL_POT, survivors }),
          -SURVIVAL_POT / survivors,
        ]
      : [`−(${top} − ${FREE_OF_TRIBUTE})`, FREE_OF_TRIBUTE - top],
  ),
);

export const TRIBUTE: ScoringSystem = {
  id: 'tribute',
  name: say('Tribute'),
  rule: say(
    'Survivors score 1 a centre and split 66. Out of that share, each survivor below the top pays 1 for every centre that the top has over 6, and those on top split the payments. A winner takes 100 and the rest nothing.',
  ),
  assumes: ['34-centres'],
  score: formula(
    winnerTakes({
      winner: 100,
      noWinner: ifAlive(sum(perCentre(1), survivorsSplit(SURVIVAL_POT), tribute(TRIBUTE_PAID))),
    }),
  ),
};

const GAP_PAID = worked(say('Tribute paid'), ({ centres }, { top }) => [
  `−(${top} − ${centres})`,
  centres - top,
]);

const GAPS_RECEIVED = worked(say('Tribute received'), (_, { powers, top, toppers }) => {
  const gaps = powers.filter((power) => !power.onTop).map(({ centres }) => top - centres);
  const listed = gaps.join(' + ') || '0';
  const points = Math.floor(gaps.reduce((total, gap) => total + gap, 0) / toppers ** 2);
  return [toppers === 1 ? listed : say('({listed}) ÷ {toppers}², rounded down', { listed, toppers }), points];
});

export const OPEN_TRIBUTE: ScoringSystem = {
  id: 'open-tribute',
  name: 'OpenTribute',
  rule: say(
    'Survivors score 34, plus 3 a centre, less 1 for each centre behind the top. The top collects every power’s gap to it; when shared, each gets that divided by the square of their number, rounded down. A winner takes 340 and the rest nothing.',
  ),
  assumes: ['34-centres'],
  score: formula(
    winnerTakes({
      winner: 340,
      noWinner: ifAlive(sum(forSurviving(34), perCentre(3), onTop(GAPS_RECEIVED, GAP_PAID))),
    }),
  ),
};

const OMG_BASE = sum(perCentre(1.5), forSurviving(9), places([4.5, 3, 1.5], byCentres));

function leadPaid(power: PowerPosition, position: Position): [string, number] {
  const { lead } = position;
  const base = pointsOf(OMG_BASE, power, position);
  return lead > base / 2
    ? [say('half of {base}', { base }), 0 - base / 2]
    : [say('the lead of {lead}', { lead }), -lead];
}

export const OMG: ScoringSystem = {
  id: 'omg',
  name: say('Open Mind the Gap'),
  rule: say(
    'Every power scores 1.5 a centre and 9 for surviving, and the first three places add 4.5, 3 and 1.5 (ties share). Each then pays a lone top its lead, up to half of what it has. A winner takes 100 and the rest nothing.',
  ),
  assumes: ['34-centres'],
  score: formula(
    winnerTakes({
      winner: 100,
      noWinner: sum(
        OMG_BASE,
        when((_, { toppers }) => toppers === 1, tribute(worked(say('Tribute paid'), leadPaid))),
      ),
    }),
  ),
};
