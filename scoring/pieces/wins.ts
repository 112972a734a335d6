import { say, type Words } from '../../words/message.ts';
import { fixed, type Part, scaled, when } from './formula.ts';

interface Outcomes {
  readonly winner: Part | number;
  /** Everyone else on a board that was won. They get nothing unless this says so. */
  readonly others?: Part | number;
  readonly noWinner: Part;
}

/** The shape of most systems: a win sets the usual formula aside. */
export function winnerTakes({ winner, others = 0, noWinner }: Outcomes): Part {
  const wonBoard = when(
    (power) => power.won,
    asPart(say('Win'), winner),
    asPart(say('Another power won'), others),
  );
  return when((_, position) => position.hasWinner, wonBoard, noWinner);
}

/** For a system whose formula still applies on a board that was won, with a factor on it. */
export function winnerScales(winner: number, others: number, part: Part): Part {
  return winnerTakes({
    winner: scaled(say('Win'), winner, part),
    others: scaled(say('Another power won'), others, part),
    noWinner: part,
  });
}

function asPart(label: Words, award: Part | number): Part {
  return typeof award === 'number' ? fixed(label, award) : award;
}
