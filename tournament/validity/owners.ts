import { CENTRES } from '../../diplomacy/map/provinces.ts';
import { problem } from '../../diplomacy/problem.ts';
import { isOnStandardMap } from '../../diplomacy/standard.ts';
import { isCountYear, powersOf, type Variant } from '../../diplomacy/variant.ts';
import { type Message, named, say } from '../../words/message.ts';
import type { OwnersByYear } from '../board.ts';
import { choiceFaults, type Faults, yearFaults } from './faults.ts';

export function* ownerFaults(owners: OwnersByYear, variant: Variant): Faults {
  for (const [key, centres] of Object.entries(owners)) {
    const year = Number(key);
    if (!isOnStandardMap(variant)) yield problem('no-map', 'owners', noMapFor(variant));
    yield* yearFaults(year, 'year', say('The year'), variant);
    if (!isCountYear(variant, year))
      yield problem(
        'no-count',
        'year',
        say('Centres are not counted in {year}. Choose another year.', { year }),
      );
    for (const [centre, power] of Object.entries(centres)) {
      yield* choiceFaults(centre, 'owners', say('A centre'), CENTRES);
      yield* choiceFaults(power, 'owners', say('A power'), powersOf(variant));
    }
  }
}

export function noMapFor({ name }: Variant): Message {
  return say(
    'Topboard has no map for {variant}, so it cannot keep who owns each centre. Give only the counts.',
    {
      variant: named(name),
    },
  );
}
