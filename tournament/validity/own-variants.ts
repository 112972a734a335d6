import { foldName, isSlug } from '../../diplomacy/names.ts';
import { problem } from '../../diplomacy/problem.ts';
import { homeCentreTotal, SIDE_COLOURS, type Side, type Variant } from '../../diplomacy/variant.ts';
import { say } from '../../words/message.ts';
import type { Tournament } from '../tournament.ts';
import { type Faults, firstRepeated, nameFaults, wholeNumberFaults, within } from './faults.ts';
import { listFaults } from './scoring.ts';

const VARIANT_LIMITS = {
  sides: Object.keys(SIDE_COLOURS).length,
  sideNameLength: 40,
  centres: 500,
  year: 9000,
  yearsBetweenCounts: 10,
} as const;

export function* ownVariantListFaults({ ownVariants }: Tournament): Faults {
  yield* listFaults(ownVariants, 'ownVariants', 'variants');
  for (const [index, variant] of ownVariants.entries()) {
    yield* within(
      say('Variant {number}', { number: index + 1 }),
      `ownVariants.${index}`,
      ownVariantFaults(variant),
    );
  }
}

export function* ownVariantFaults(variant: Variant): Faults {
  if (!/^own(?:-[a-z0-9]+)+$/.test(variant.id)) {
    const message = say(
      'Its id must be “own-” and then lower-case letters, digits and single hyphens, as in “own-ancient-med”. Correct it.',
    );
    yield problem('variant-id', 'id', message);
  }
  yield* nameFaults(variant.name, 'name', say('The variant’s name'));
  yield* sideListFaults(variant.sides);
  yield* figureFaults(variant);
  if (variant.confirmedWin || variant.pairing || variant.rotation) {
    const message = say('Only built-in variants have confirmed wins, pairs or a rotation. Leave those out.');
    yield problem('built-in-only', '', message);
  }
}

/** Side ids are the keys of plain objects, where digits alone are reordered and `constructor` is taken. */
export function isSideId(id: string): boolean {
  return isSlug(id) && !/^\d+$/.test(id) && !(id in {});
}

function* sideListFaults(sides: readonly Side[]): Faults {
  yield* wholeNumberFaults(sides.length, 'sides', say('The number of sides'), 2, VARIANT_LIMITS.sides);
  for (const { id, name, letter, colour, homeCentres } of sides) {
    yield* nameFaults(name, 'sides', say('The name of a side'), VARIANT_LIMITS.sideNameLength);
    if (!isSideId(id) || !/^[A-Z]$/.test(letter) || !/^#[0-9a-f]{6}$/i.test(colour)) {
      const message = say(
        '{name} needs an id such as “ivory-coast”, one capital letter and a colour such as “#c8402f”. Correct it.',
        { name },
      );
      yield problem('side', 'sides', message);
    }
    if (homeCentres !== null) {
      yield* wholeNumberFaults(
        homeCentres,
        'sides',
        say('The number of home centres of {name}', { name }),
        1,
        VARIANT_LIMITS.centres,
      );
    }
  }
  const name = firstRepeated(sides.map((side) => foldName(side.name)));
  const id = firstRepeated(sides.map((side) => side.id));
  const letter = firstRepeated(sides.map((side) => side.letter));
  const clash =
    (name !== undefined && say('Two sides have the name “{name}”. Give each its own.', { name })) ||
    (id !== undefined && say('Two sides have the id “{id}”. Give each its own.', { id })) ||
    (letter !== undefined && say('Two sides have the letter “{letter}”. Give each its own.', { letter }));
  if (clash) yield problem('named-twice', 'sides', clash);
}

function* figureFaults(variant: Variant): Faults {
  const { sides, centreTotal, winningCount, firstYear, firstCountYear, yearsBetweenCounts } = variant;
  const fewest = Math.max(sides.length, homeCentreTotal(variant));
  yield* wholeNumberFaults(
    centreTotal,
    'centreTotal',
    say('The number of centres'),
    fewest,
    VARIANT_LIMITS.centres,
  );
  if (winningCount !== null) {
    yield* wholeNumberFaults(winningCount, 'winningCount', say('The winning count'), 2, centreTotal);
  }
  yield* wholeNumberFaults(firstYear, 'firstYear', say('The first year'), 1, VARIANT_LIMITS.year);
  const longest = VARIANT_LIMITS.yearsBetweenCounts;
  yield* wholeNumberFaults(
    yearsBetweenCounts,
    'yearsBetweenCounts',
    say('The number of years between counts'),
    1,
    longest,
  );
  const label = say('The year of the first count');
  yield* wholeNumberFaults(firstCountYear, 'firstCountYear', label, firstYear, firstYear + longest);
}
