import { playSteps } from '../adjudicator/play-steps.ts';
import { inventGame } from '../test/adjudicator/games.ts';
import { type Figure, median } from './figures.ts';

const GAMES = 24;
const PASSES = 7;

const MIXES = [
  { name: 'in standard form', messiness: 0, atLeast: 5000 },
  { name: 'one in five written badly', messiness: 0.2 },
  { name: 'all written badly', messiness: 1 },
];

export function* adjudication(): Generator<Figure> {
  for (const { name, messiness, atLeast } of MIXES) {
    const games = Array.from(
      { length: GAMES },
      (_, seed) => inventGame(seed + 1, { years: 10, messiness }).request,
    );
    const phases = games.reduce((total, { steps }) => total + steps.length, 0);
    const speeds = Array.from({ length: PASSES }, () => {
      const startedAt = performance.now();
      if (!games.every((game) => playSteps(game).ok)) throw new Error('A game was refused');
      return (1000 * phases) / (performance.now() - startedAt);
    });
    yield {
      what: `Reading and adjudicating, orders ${name}`,
      value: median(speeds),
      unit: 'phases/s',
      atLeast,
    };
  }
}
