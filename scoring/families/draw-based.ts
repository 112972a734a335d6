import { say } from '../../words/message.ts';
import { perCentre } from '../pieces/centres.ts';
import { forDrawSize, inDraw, splitByDraw } from '../pieces/draws.ts';
import { fixed, formula } from '../pieces/formula.ts';
import { drawFirst, places, withEliminationOrder } from '../pieces/places.ts';
import { winnerTakes } from '../pieces/wins.ts';
import type { ScoringSystem } from '../system.ts';

export const DRAW_SIZE: ScoringSystem = {
  id: 'draw-size',
  name: say('Draw size'),
  rule: say(
    'The powers in the draw share 100 points equally, whatever their centres. A winner takes all 100.',
  ),
  pot: 100,
  score: formula(winnerTakes({ winner: 100, noWinner: splitByDraw(100) })),
};

export const CALHAMER: ScoringSystem = {
  id: 'calhamer',
  name: say('Calhamer points'),
  rule: say(
    'The powers in the draw share one point equally, whatever their centres. A winner takes the whole point.',
  ),
  pot: 1,
  score: formula(winnerTakes({ winner: 1, noWinner: splitByDraw(1) })),
};

export const DIXIE: ScoringSystem = {
  id: 'dixie',
  name: 'DixieCon',
  rule: say(
    'Places score 270, 70, 50, 34, 20, 10 and 0, plus 4 per centre. A winner is first, or the powers in the draw share the first places; the others follow by centres, then by later elimination.',
  ),
  assumes: ['seven-places'],
  score: formula(places([270, 70, 50, 34, 20, 10, 0], drawFirst(withEliminationOrder)), perCentre(4)),
};

export const AVALONCON_1992: ScoringSystem = {
  id: 'avaloncon-1992',
  name: 'AvalonCon 1992',
  rule: say(
    'Every power scores 1 per centre. A win adds 15, a 2-way draw 7, a 3-way draw 4 and a 4-way draw 1.',
  ),
  score: formula(
    perCentre(1),
    winnerTakes({
      winner: 15,
      noWinner: inDraw((size, label) => fixed(label, forDrawSize([7, 4, 1, 0], size))),
    }),
  ),
};

export const DEL_GRANDE: ScoringSystem = {
  id: 'del-grande',
  name: 'Del Grande',
  rule: say(
    'Each centre scores 6 in a 2-way draw, then 4, 3, 2.4, 2 and 1.7 as the draw grows to 7 powers. A winner takes 180, and anyone else scores 1 per centre.',
  ),
  assumes: ['34-centres', '18-to-win'],
  score: formula(
    winnerTakes({
      winner: 180,
      others: perCentre(1),
      noWinner: inDraw(
        (size) =>
          perCentre(
            forDrawSize([6, 4, 3, 2.4, 2, 1.7], size),
            say('Centres in the {size}-way draw', { size }),
          ),
        perCentre(1, say('Centres outside the draw')),
      ),
    }),
  ),
};

export const SOLO_OR_BUST: ScoringSystem = {
  id: 'solo-or-bust',
  name: say('Solo or bust'),
  rule: say('A winner takes 100. Nothing else scores.'),
  pot: 100,
  score: formula(winnerTakes({ winner: 100, noWinner: fixed(say('No winner'), 0) })),
};
