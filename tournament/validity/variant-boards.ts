import { formatList } from '../../diplomacy/names.ts';
import { problem } from '../../diplomacy/problem.ts';
import { powerName, powersOf, type Variant } from '../../diplomacy/variant.ts';
import type { Board } from '../board.ts';
import { PERIOD } from '../rotation/play.ts';
import { choiceFaults, type Faults, firstRepeated, yearFaults } from './faults.ts';

/** A paired side may still lack its second country: an imported file need not give it. */
export function* pairingFaults({ seats }: Board, variant: Variant): Faults {
  const { sides = [], countries = [] } = variant.pairing ?? {};
  const ids = countries.map(({ id }) => id);
  for (const { power, pairedWith } of seats) {
    if (pairedWith === null) continue;
    const field = `pairs.${power ?? 'unpicked'}`;
    if (power === null || !sides.includes(power)) {
      const paired = formatList(sides.map((side) => powerName(variant, side)));
      const cause = `In ${variant.name}, ${paired ? `only ${paired} have` : 'no side has'} a second country`;
      yield problem('not-paired', field, `${cause}. Leave “${pairedWith}” out.`);
    }
    yield* choiceFaults(pairedWith, field, 'A second country', ids);
  }
  const repeated = firstRepeated(seats.flatMap(({ pairedWith }) => pairedWith ?? []));
  const country = countries.find(({ id }) => id === repeated);
  if (country) yield problem('named-twice', 'pairs', `${country.name} is paired twice. Give it to one side.`);
}

/** Not checked against the counts or the players, which may have been corrected since. */
export function* swapFaults({ swaps }: Board, variant: Variant): Faults {
  if (swaps.length > 0 && !variant.rotation) {
    yield problem('no-swaps', 'swaps', `Players do not swap countries in ${variant.name}. Leave swaps out.`);
  }
  for (const { year, first, second } of swaps) {
    yield* yearFaults(year, 'year', 'The year of a swap', variant);
    if ((year - variant.firstYear) % PERIOD !== 0) {
      yield problem(
        'even-year',
        'year',
        `Players swap after an odd year, not after ${year}. Correct the year.`,
      );
    }
    yield* choiceFaults(first, 'first', 'A seat in a swap', powersOf(variant));
    yield* choiceFaults(second, 'second', 'A seat in a swap', powersOf(variant));
    if (first === second) yield problem('same-seat', 'second', 'A swap takes two players. Choose another.');
    const seat = firstRepeated(
      swaps
        .filter((other) => other.year === year)
        .flatMap((other) => [...new Set([other.first, other.second])]),
    );
    if (seat) {
      const message = `The player who started as ${powerName(variant, seat)} swaps twice after ${year}. Keep one of the swaps.`;
      yield problem('swapped-twice', 'year', message);
    }
  }
}
