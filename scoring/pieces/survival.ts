import { say, sayAs } from '../../words/message.ts';
import { arithmetic } from '../arithmetic.ts';
import { fixed, type Part, when, worked } from './formula.ts';

export function ifAlive(
  alive: Part,
  eliminated: Part = fixed(sayAs('a line of a score', 'Eliminated'), 0),
): Part {
  return when((power) => power.alive, alive, eliminated);
}

export function forSurviving(points: number): Part {
  return when((power) => power.alive, fixed(say('Survival'), points));
}

export function survivorsSplit(pot: number): Part {
  return worked(say('Share for surviving'), (_, { survivors }) => [
    arithmetic`${pot} ÷ ${survivors}`,
    pot / survivors,
  ]);
}

export function perYearPlayed(rate: number): Part {
  return worked(say('Years played'), ({ played }) => [arithmetic`${played} × ${rate}`, played * rate]);
}

export function perYearSurvived(rate: number, most = Number.POSITIVE_INFINITY): Part {
  return worked(say('Years survived'), ({ survived }) => {
    const working = arithmetic`${survived} × ${rate}`;
    return survived * rate > most
      ? [say('{working}, at most {most}', { working, most }), most]
      : [working, survived * rate];
  });
}
