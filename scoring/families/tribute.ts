import { say, type Words } from '../../words/message.ts';
import { addition, arithmetic } from '../arithmetic.ts';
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
    const listed = addition(payments);
    const total = payments.reduce((soFar, points) => soFar + points, 0);
    return [toppers === 1 ? listed : arithmetic`(${listed}) ÷ ${toppers}`, total / toppers];
  });
  return onTop(received, paid);
}

const SURVIVAL_POT = 66;
const FREE_OF_TRIBUTE = 6;

const TRIBUTE_PAID = when(
  ({ alive }, { top }) => alive && top > FREE_OF_TRIBUTE,
  worked(say('Tribute paid'), (_, { top, survivors }) =>
    top - FREE_OF_TRIBUTE > SURVIVAL_POT / survivors
      ? [say('all of {pot} ÷ {survivors}', { pot: SURVIVAL_POT, survivors }), -SURVIVAL_POT / survivors]
      : [arithmetic`−(${top} − ${FREE_OF_TRIBUTE})`, FREE_OF_TRIBUTE - top],
  ),
);

export const TRIBUTE: ScoringSystem = {
  id: 'tribute',
  name: 'Tribute',
  rule: say(
    'Survivors score 1 per centre and split 66. Out of that share, each survivor below the top pays 1 for every centre that the top has over 6, and those on top split the payments. A winner takes 100 and the others get 0.',
  ),
  assumes: ['34-centres'],
  pot: 100,
  score: formula(
    winnerTakes({
      winner: 100,
      noWinner: ifAlive(sum(perCentre(1), survivorsSplit(SURVIVAL_POT), tribute(TRIBUTE_PAID))),
    }),
  ),
};

const GAP_PAID = worked(say('Tribute paid'), ({ centres }, { top }) => [
  arithmetic`−(${top} − ${centres})`,
  centres - top,
]);

const GAPS_RECEIVED = worked(say('Tribute received'), (_, { powers, top, toppers }) => {
  const gaps = powers.filter((power) => !power.onTop).map(({ centres }) => top - centres);
  const listed = addition(gaps);
  const points = Math.floor(gaps.reduce((total, gap) => total + gap, 0) / toppers ** 2);
  return [
    toppers === 1
      ? listed
      : say('{working}, rounded down', { working: arithmetic`(${listed}) ÷ ${toppers}²` }),
    points,
  ];
});

export const OPEN_TRIBUTE: ScoringSystem = {
  id: 'open-tribute',
  name: 'OpenTribute',
  rule: say(
    'Survivors score 34, plus 3 per centre, minus 1 for each centre behind the top. A sole leader adds its margin over every other power. If several share the top, each adds that sum divided by the square of their number, rounded down. A winner takes 340 and the others get 0.',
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

function leadPaid(power: PowerPosition, position: Position): [Words, number] {
  const { lead } = position;
  const base = pointsOf(OMG_BASE, power, position);
  return lead > base / 2
    ? [say('half of {points}', { points: base }), 0 - base / 2]
    : [say('the lead of {lead}', { lead }), -lead];
}

export const OMG: ScoringSystem = {
  id: 'omg',
  name: 'Open Mind the Gap',
  rule: say(
    'Every power scores 1.5 per centre and 9 for surviving, and the first three places add 4.5, 3 and 1.5 (ties share). Each then pays a sole leader as many points as its lead, but never more than half of its own points. A winner takes 100 and the others get 0.',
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
