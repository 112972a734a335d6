import { say } from '../../words/message.ts';
import { addition, arithmetic } from '../arithmetic.ts';
import { perCentre, perCentreOfLead, shareOf } from '../pieces/centres.ts';
import { formula, greaterOf, pointsOf, sum, when } from '../pieces/formula.ts';
import { byCentres, lowestPlace, places, sharedAndRounded, withEliminationOrder } from '../pieces/places.ts';
import { forSurviving, ifAlive, perYearPlayed, perYearSurvived } from '../pieces/survival.ts';
import { winnerScales, winnerTakes } from '../pieces/wins.ts';
import type { ScoringSystem } from '../system.ts';

export const PLACES_10_5_3: ScoringSystem = {
  id: 'places-10-5-3',
  name: say('Places 10-5-3'),
  rule: say(
    'The first three places score 10, 5 and 3 (ties share). A winner is first; the others follow by centres, then by later elimination.',
  ),
  pot: 18,
  score: formula(places([10, 5, 3], withEliminationOrder)),
};

const DETOUR_WEIGHT = sum(
  perCentre(1),
  forSurviving(2),
  perCentreOfLead(1),
  places([4, 3, 2, 1], byCentres, lowestPlace),
);
const PITY = perYearSurvived(0.25, 2);

export const DETOUR_09: ScoringSystem = {
  id: 'detour-09',
  name: 'Detour 09',
  rule: say(
    'Each power counts its centres, 2 for surviving, a sole leader’s lead, and 4, 3, 2 or 1 for its place (ties take the lowest), and scores its percentage of the board’s sum. A winner takes 110. Eliminated powers, and all who lose to a winner, score 0.25 per year survived, up to 2.',
  ),
  score: formula(
    winnerTakes({
      winner: 110,
      others: PITY,
      noWinner: sum(
        shareOf(say('Share of centres, survival, lead and place'), {
          of: (power, position) => pointsOf(DETOUR_WEIGHT, power, position),
          written: (power, position) =>
            arithmetic`(${addition(DETOUR_WEIGHT(power, position).map(({ points }) => points))})`,
        }),
        when((power) => !power.alive, PITY),
      ),
    }),
  ),
};

const DUCT_TAPE_PLACES = [40, 24, 15, 9, 6, 3, 3];

export const DUCT_TAPE_V2: ScoringSystem = {
  id: 'duct-tape-v2',
  name: 'Duct Tape V2',
  rule: say(
    'Places by centres score 40, 24, 15, 9, 6, 3 and 3 (ties share; all eliminated powers tie), plus 1 per centre. A winner takes 75 and the others get 0.',
  ),
  assumes: ['seven-places', '34-centres'],
  score: formula(
    winnerTakes({ winner: 75, noWinner: sum(places(DUCT_TAPE_PLACES, byCentres), perCentre(1)) }),
  ),
};

export const DUCT_TAPE_V2_ELIMINATION: ScoringSystem = {
  id: 'duct-tape-v2-elimination',
  name: say('Duct Tape V2, elimination order'),
  rule: say(
    'Places by centres score 40, 24, 15, 9, 6, 3 and 3 (ties share; a later elimination places higher), plus 1 per centre. A winner takes 75 and the others get 0.',
  ),
  assumes: ['seven-places', '34-centres'],
  score: formula(
    winnerTakes({ winner: 75, noWinner: sum(places(DUCT_TAPE_PLACES, withEliminationOrder), perCentre(1)) }),
  ),
};

export const HAIGHT: ScoringSystem = {
  id: 'haight',
  name: 'Haight',
  rule: say(
    'Survivors score 10 per centre. Eliminated powers score 1 per year played. Places add 66, 55, 44, 33, 22 and 11 (ties take the lowest; a later elimination places higher). A sole leader adds 5 for each centre of its lead. A winner takes 451, and the others get 5 per centre or 1 per year played, whichever is more.',
  ),
  assumes: ['seven-places', '34-centres'],
  score: formula(
    winnerTakes({
      winner: 451,
      others: greaterOf(perCentre(5), perYearPlayed(1)),
      noWinner: sum(
        ifAlive(perCentre(10), perYearPlayed(1)),
        places([66, 55, 44, 33, 22, 11], withEliminationOrder, lowestPlace),
        perCentreOfLead(5),
      ),
    }),
  ),
};

export const SOUTHERN_SUN: ScoringSystem = {
  id: 'southern-sun',
  name: 'Southern Sun',
  rule: say(
    'Survivors score 30, plus 10 per centre, plus 130, 80, 50, 30, 20, 10 or 10 by place (ties share, rounded to a whole number). Eliminated powers score 3 per year played. A winner takes 500 and the others get 0.',
  ),
  assumes: ['seven-places', '34-centres'],
  score: formula(
    winnerTakes({
      winner: 500,
      noWinner: ifAlive(
        sum(
          forSurviving(30),
          perCentre(10),
          places([130, 80, 50, 30, 20, 10, 10], byCentres, sharedAndRounded),
        ),
        perYearPlayed(3),
      ),
    }),
  ),
};

export const SYDNEY_LEAGUE: ScoringSystem = {
  id: 'sydney-league',
  name: 'Sydney League',
  rule: say(
    'Survivors score 25 per centre. Eliminated powers score 1 per year played. Places add 700 down to 100 (ties share; a later elimination places higher). A winner is first and its score is multiplied by 1.5; the other scores are halved.',
  ),
  assumes: ['seven-places'],
  score: formula(
    winnerScales(
      1.5,
      0.5,
      sum(
        ifAlive(perCentre(25), perYearPlayed(1)),
        places([700, 600, 500, 400, 300, 200, 100], withEliminationOrder),
      ),
    ),
  ),
};
