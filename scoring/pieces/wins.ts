import { fixed, type Part, when } from './formula.ts';

interface Outcomes {
  readonly winner: Part | number;
  /** Everyone else on a board that was won. They get nothing unless this says so. */
  readonly others?: Part | number;
  readonly noWinner: Part;
}

/** The shape of most systems: a win sets the usual formula aside. */
export function winnerTakes({ winner, others = 0, noWinner }: Outcomes): Part {
  const wonBoard = when((power) => power.won, asPart('Win', winner), asPart('Loss to the winner', others));
  return when((_, position) => position.hasWinner, wonBoard, noWinner);
}

function asPart(label: string, award: Part | number): Part {
  return typeof award === 'number' ? fixed(label, award) : award;
}
