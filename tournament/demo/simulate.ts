import { type Random, shuffled } from '../../diplomacy/random.ts';
import { type BoardResult, type Counts, type Ending, soloist, totalCentres } from '../../diplomacy/result.ts';
import { byPower, countYears, type Power, powersOf, type Variant } from '../../diplomacy/variant.ts';

const CHANCE_OF_A_DRAW = 0.25;
const LARGEST_DRAW = 4;
const MOST_GAINED_IN_A_YEAR = 3;
/** The part of all centres that is attacked in a year. */
const UNREST = 0.18;
/** The part of the neutral centres that is taken in the first year. The rest go in the second. */
const FIRST_RUSH = 0.85;

/**
 * An invented game, year by year, that passes `checkResult` with no warning. It ends in a solo, or else
 * after `lastYear` in a draw or on time.
 */
export function simulateResult(variant: Variant, random: Random, lastYear: number): BoardResult {
  const skills = byPower(variant, () => 0.7 + random() * 0.6);
  const centres: Record<number, Counts> = {};
  let counts = openingCounts(variant);
  for (const [index, year] of countYears(variant, lastYear).entries()) {
    counts = playYear({ variant, random, skills, before: counts }, index === 0);
    centres[year] = counts;
    if (soloist(counts, variant)) return { centres, eliminated: {}, ending: { type: 'solo' } };
  }
  const hasCounts = lastYear >= variant.firstCountYear;
  return { centres, eliminated: {}, ending: hasCounts ? agreedEnding(counts, variant, random) : null };
}

interface Year {
  readonly variant: Variant;
  readonly random: Random;
  readonly skills: Counts;
  readonly before: Counts;
}

function openingCounts({ sides, centreTotal }: Variant): Counts {
  const guess = Math.ceil((centreTotal * 0.6) / sides.length);
  return Object.fromEntries(sides.map(({ id, homeCentres }) => [id, homeCentres ?? guess]));
}

function playYear({ variant, random, skills, before }: Year, isFirst: boolean): Counts {
  const counts: Record<Power, number> = { ...before };
  const held = (power: Power): number => counts[power] ?? 0;
  const had = (power: Power): number => before[power] ?? 0;
  const skill = (power: Power): number => skills[power] ?? 1;
  const room = (power: Power): number =>
    held(power) === 0 ? 0 : had(power) + Math.min(had(power), MOST_GAINED_IN_A_YEAR) - held(power);
  const choose = (weight: (power: Power) => number): Power | undefined =>
    chosenByLot(powersOf(variant), weight, random);

  const neutrals = variant.centreTotal - totalCentres(before);
  for (let left = isFirst ? Math.round(neutrals * FIRST_RUSH) : neutrals; left > 0; left--) {
    const taker = choose((power) => room(power) ** 3);
    if (taker) counts[taker] = held(taker) + 1;
  }
  // The large grow more easily but have longer borders too, which keeps solos rare.
  for (let left = isFirst ? 0 : Math.round(variant.centreTotal * UNREST); left > 0; left--) {
    const winner = choose((power) => (room(power) > 0 ? Math.sqrt(held(power)) * skill(power) : 0));
    const loser = choose((power) =>
      held(power) > 0 && power !== winner ? Math.sqrt(held(power)) / skill(power) : 0,
    );
    if (!winner || !loser) break;
    counts[winner] = held(winner) + 1;
    counts[loser] = held(loser) - 1;
  }
  return counts;
}

/** One power, with chances in proportion to the weights. Undefined if all are 0. */
function chosenByLot(
  powers: readonly Power[],
  weight: (power: Power) => number,
  random: Random,
): Power | undefined {
  let lot = random() * powers.reduce((total, power) => total + weight(power), 0);
  return powers.find((power) => {
    lot -= weight(power);
    return lot < 0;
  });
}

function agreedEnding(counts: Counts, variant: Variant, random: Random): Ending {
  const held = (power: Power): number => counts[power] ?? 0;
  const alive = powersOf(variant).filter((power) => held(power) > 0);
  if (alive.length < 2 || random() >= CHANCE_OF_A_DRAW) return { type: 'time' };
  const size = 2 + Math.floor(random() * (LARGEST_DRAW - 1));
  const largest = shuffled(alive, random)
    .sort((a, b) => held(b) - held(a))
    .slice(0, size);
  return { type: 'draw', powers: alive.filter((power) => largest.includes(power)) };
}
