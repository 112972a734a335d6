import { describe, expect, it } from 'vitest';
import { NO_RESULT } from '../../diplomacy/result.ts';
import { STANDARD } from '../../diplomacy/standard.ts';
import { scoreBoard } from '../../scoring/score-board.ts';
import { findSystem, SCORING_SYSTEMS } from '../../scoring/systems.ts';
import { english, french } from '../english.ts';
import { aResult, draw, POWERS } from './results.ts';

function scores(id, result) {
  return scoreBoard(findSystem(id), result, STANDARD);
}

const eliminated = { austria: 1906, germany: 1904 };

const BOARDS = {
  // The squares add up to 36 + 36 + 81 + 169 = 322.
  'time is called': [
    aResult([0, 6, 6, 0, 9, 0, 13], { eliminated: { ...eliminated, russia: 1904 } }),
    {
      'sum-of-squares': [0, 11.1801, 11.1801, 0, 25.1553, 0, 52.4845],
      carnage: [3000, 4506, 4506, 1500, 6009, 1500, 7013],
      'carnage-dead-equal': [2000, 4506, 4506, 2000, 6009, 2000, 7013],
      'carnage-2023': [3000, 4506, 4506, 1500, 6009, 1500, 8213],
      'carnage-centre-count': [3003, 7504.5, 7504.5, 1501.5, 10506, 1501.5, 13507],
      'draw-size': [0, 25, 25, 0, 25, 0, 25],
      calhamer: [0, 0.25, 0.25, 0, 0.25, 0, 0.25],
      dixie: [20, 130, 130, 5, 142, 5, 158],
      'avaloncon-1992': [0, 7, 7, 0, 10, 0, 14],
      'del-grande': [0, 18, 18, 0, 27, 0, 39],
    },
  ],
  'a draw leaves out one of two leaders': [
    aResult([0, 11, 3, 0, 11, 2, 7], { eliminated, ending: draw('turkey', 'italy') }),
    {
      'carnage-2023': [2000, 6511, 4003, 1000, 6511, 3002, 5007],
      'draw-size': [0, 0, 0, 0, 50, 0, 50],
      dixie: [10, 94, 46, 0, 214, 28, 198],
      'avaloncon-1992': [0, 11, 3, 0, 18, 2, 14],
      'del-grande': [0, 11, 3, 0, 66, 2, 42],
    },
  ],
  'Russia reaches 18 and nobody says that it ended': [
    aResult([0, 8, 5, 0, 2, 18, 1], { eliminated, ending: null }),
    {
      'sum-of-squares': [0, 0, 0, 0, 0, 100, 0],
      carnage: [0, 0, 0, 0, 0, 28034, 0],
      'carnage-dead-equal': [0, 0, 0, 0, 0, 28034, 0],
      'carnage-2023': [0, 0, 0, 0, 0, 28034, 0],
      'carnage-centre-count': [1000, 1000, 1000, 1000, 1000, 39028, 1000],
      'draw-size': [0, 0, 0, 0, 0, 100, 0],
      calhamer: [0, 0, 0, 0, 0, 1, 0],
      dixie: [10, 102, 70, 0, 42, 342, 24],
      'avaloncon-1992': [0, 8, 5, 0, 2, 33, 1],
      'del-grande': [0, 8, 5, 0, 2, 180, 1],
    },
  ],
  'France is conceded the game from behind': [
    aResult([0, 14, 12, 0, 4, 3, 1], { eliminated, ending: { type: 'concession', power: 'france' } }),
    {
      'sum-of-squares': [0, 0, 100, 0, 0, 0, 0],
      dixie: [10, 126, 318, 0, 66, 46, 24],
      'avaloncon-1992': [0, 14, 27, 0, 4, 3, 1],
    },
  ],
  'all seven are in play': [
    aResult([5, 5, 5, 5, 4, 5, 5], { ending: null }),
    {
      carnage: [4505, 4505, 4505, 4505, 1004, 4505, 4505],
      'avaloncon-1992': [5, 5, 5, 5, 4, 5, 5],
      'del-grande': [8.5, 8.5, 8.5, 8.5, 6.8, 8.5, 8.5],
    },
  ],
  'nobody noted the years of elimination': [
    aResult([0, 11, 3, 0, 11, 2, 7]),
    { carnage: [1500, 6511, 4003, 1500, 6511, 3002, 5007] },
  ],
} as const;

describe.each(Object.entries(BOARDS))('when %s', (_, [result, expected]) => {
  it.each(Object.entries(expected))('%s', (id, points) => {
    const scored = scores(id, result);
    expect(POWERS.map((power) => scored[power].points)).toEqual(
      points.map((each) => expect.closeTo(each, 3)),
    );
  });
});

describe('the arithmetic of a score', () => {
  const [result] = BOARDS['time is called'];

  it.each([
    ['sum-of-squares', 'turkey', ['Share of the squares: 13² ÷ 322 × 100']],
    ['carnage', 'england', ['Tied for 3rd and 4th: (5000 + 4000) ÷ 2', 'Centres: 6 × 1']],
    ['carnage-2023', 'turkey', ['1st place: 7000', 'Centres: 13 × 1', 'Lead of 4 centres: 4 × 300']],
    ['dixie', 'italy', ['Tied for 1st to 4th: (270 + 70 + 50 + 34) ÷ 4', 'Centres: 9 × 4']],
    ['draw-size', 'italy', ['4-way draw: 100 ÷ 4']],
    ['draw-size', 'russia', ['Outside the draw: 0']],
  ])('%s for %s', (id, power, lines) => {
    expect(
      english(scores(id, result)[power].terms).map(({ label, working }) => `${label}: ${working}`),
    ).toEqual(lines);
  });

  it.each([
    ['carnage-2023', 'turkey', ['1re place: 7000', 'Centres: 13 × 1', 'Avance de 4 centres: 4 × 300']],
    ['bangkok', 'austria', ['Années de survie: 5 × 0,3']],
    [
      'omg',
      'england',
      ['Centres: 6 × 1,5', 'Survie: 9', '3e et 4e ex æquo: (1,5 + 0) ÷ 2', 'Tribut payé: l’avance de 4'],
    ],
  ])('%s for %s, in French', (id, power, lines) => {
    expect(
      french(scores(id, result)[power].terms).map(({ label, working }) => `${label}: ${working}`),
    ).toEqual(lines);
  });
});

it('scores nothing on a board without counts', () => {
  expect(scores('carnage', NO_RESULT)).toBeNull();
});

it('finds each system by an id of its own, and no other', () => {
  expect(SCORING_SYSTEMS.map(({ id }) => findSystem(id))).toEqual(SCORING_SYSTEMS);
  expect(findSystem('constructor')).toBeUndefined();
});
