import { say } from '../../words/message.ts';
import { arithmetic } from '../arithmetic.ts';
import { perCentre } from '../pieces/centres.ts';
import { fixed, formula, sum, worked } from '../pieces/formula.ts';
import { byCentres, places } from '../pieces/places.ts';
import { winnerTakes } from '../pieces/wins.ts';
import type { ScoringSystem } from '../system.ts';

const TAKING_PART = fixed(say('Taking part'), 1);
const PODIUM = places([38, 14, 7], byCentres);

export const C_DIPLO_100: ScoringSystem = {
  id: 'c-diplo-100',
  name: 'C-Diplo 100',
  rule: say(
    'Every power scores 1 for playing and 1 per centre. The first three places add 38, 14 and 7 (ties share). A winner takes 100 and the others get 0.',
  ),
  assumes: ['34-centres'],
  pot: 100,
  score: formula(winnerTakes({ winner: 100, noWinner: sum(TAKING_PART, perCentre(1), PODIUM) })),
};

export const C_DIPLO_80: ScoringSystem = {
  id: 'c-diplo-80',
  name: 'C-Diplo 80',
  rule: say(
    'Every power scores 1 per centre. The first three places add 25, 14 and 7 (ties share). A winner takes 80 and the others get 0.',
  ),
  assumes: ['34-centres'],
  pot: 80,
  score: formula(winnerTakes({ winner: 80, noWinner: sum(perCentre(1), places([25, 14, 7], byCentres)) })),
};

const NAMUR_CENTRES = worked(say('Centres'), ({ centres }) => {
  const listed = [0, 5, 9, 12, 14, 16][centres];
  return listed === undefined
    ? [arithmetic`${centres} + 12`, centres + 12]
    : [
        say('{points} for {centres, plural, one {# centre} other {# centres}}', { points: listed, centres }),
        listed,
      ];
});

export const C_DIPLO_NAMUR: ScoringSystem = {
  id: 'c-diplo-namur',
  name: 'C-Diplo Namur',
  rule: say(
    'Every power scores 1 for playing. One to six centres score 5, 9, 12, 14, 16 and 18, and each further centre 1. The first three places add 38, 14 and 7 (ties share). A winner takes 85 and the others get 0.',
  ),
  assumes: ['34-centres'],
  score: formula(winnerTakes({ winner: 85, noWinner: sum(TAKING_PART, NAMUR_CENTRES, PODIUM) })),
};
