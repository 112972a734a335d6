import { problem } from '../../diplomacy/problem.ts';
import { powerName, powersOf, type Variant } from '../../diplomacy/variant.ts';
import { allOf, named, say, sentences } from '../../words/message.ts';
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
      const paired = allOf(sides.map((side) => powerName(variant, side)));
      const name = named(variant.name);
      const cause =
        sides.length > 0
          ? say('In {variant}, only {paired} have a second country.', { variant: name, paired })
          : say('In {variant}, no side has a second country.', { variant: name });
      yield problem(
        'not-paired',
        field,
        sentences(cause, say('Leave “{country}” out.', { country: pairedWith })),
      );
    }
    yield* choiceFaults(pairedWith, field, say('A second country'), ids);
  }
  const repeated = firstRepeated(seats.flatMap(({ pairedWith }) => pairedWith ?? []));
  const country = countries.find(({ id }) => id === repeated);
  if (country)
    yield problem(
      'named-twice',
      'pairs',
      say('{country} is paired twice. Give it to one side.', { country: named(country.name) }),
    );
}

/** Not checked against the counts or the players, which may have been corrected since. */
export function* swapFaults({ swaps }: Board, variant: Variant): Faults {
  if (swaps.length > 0 && !variant.rotation) {
    yield problem(
      'no-swaps',
      'swaps',
      say('Players do not swap countries in {variant}. Leave swaps out.', { variant: named(variant.name) }),
    );
  }
  for (const { year, first, second } of swaps) {
    yield* yearFaults(year, 'year', say('The year of a swap'), variant);
    if ((year - variant.firstYear) % PERIOD !== 0) {
      yield problem(
        'even-year',
        'year',
        say('Players swap after an odd year, not after {year}. Correct the year.', { year }),
      );
    }
    yield* choiceFaults(first, 'first', say('A seat in a swap'), powersOf(variant));
    yield* choiceFaults(second, 'second', say('A seat in a swap'), powersOf(variant));
    if (first === second)
      yield problem('same-seat', 'second', say('A swap takes two players. Choose another.'));
    const seat = firstRepeated(
      swaps
        .filter((other) => other.year === year)
        .flatMap((other) => [...new Set([other.first, other.second])]),
    );
    if (seat) {
      const message = say(
        'The player who started as {power} swaps twice after {year}. Keep one of the swaps.',
        { power: powerName(variant, seat), year },
      );
      yield problem('swapped-twice', 'year', message);
    }
  }
}
