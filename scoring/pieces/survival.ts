import { fixed, type Part, when, worked } from './formula.ts';

export function ifAlive(alive: Part, eliminated: Part = fixed('Eliminated', 0)): Part {
  return when((power) => power.alive, alive, eliminated);
}

export function forSurviving(points: number): Part {
  return when((power) => power.alive, fixed('Survival', points));
}

export function survivorsSplit(pot: number): Part {
  return worked('Share for surviving', (_, { survivors }) => [`${pot} ÷ ${survivors}`, pot / survivors]);
}

export function perYearPlayed(rate: number): Part {
  return worked('Years played', ({ played }) => [`${played} × ${rate}`, played * rate]);
}

export function perYearSurvived(rate: number, most = Number.POSITIVE_INFINITY): Part {
  return worked('Years survived', ({ survived }) => {
    const working = `${survived} × ${rate}`;
    return survived * rate > most ? [`${working}, at most ${most}`, most] : [working, survived * rate];
  });
}
