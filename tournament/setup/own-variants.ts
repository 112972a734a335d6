import { foldName } from '../../diplomacy/names.ts';
import {
  accept,
  type Checked,
  type Problem,
  problem,
  type Refusal,
  refuse,
} from '../../diplomacy/problem.ts';
import { endingOf } from '../../diplomacy/result.ts';
import { idFromName, type Variant } from '../../diplomacy/variant.ts';
import { allOf, named, say, sentences } from '../../words/message.ts';
import { boardCalled } from '../board-name.ts';
import { changed, type Outcome } from '../change.ts';
import { staleRefusal, unchanged } from '../editing.ts';
import { namedId } from '../ids.ts';
import { allBoards, variantsOf } from '../lookup.ts';
import type { Tournament } from '../tournament.ts';
import { firstRefusal, tidyText } from '../validity/faults.ts';
import { ownVariantFaults } from '../validity/own-variants.ts';
import { listFaults } from '../validity/scoring.ts';
import { checkTournament } from '../validity.ts';
import { versionOf } from '../version.ts';
import { sidesNamed } from './own-sides.ts';
import { withSuitableSystems } from './suitable-systems.ts';
import { fittedToVariant } from './variant.ts';

interface OwnVariantEdit
  extends Pick<Variant, 'name' | 'centreTotal' | 'winningCount' | 'firstYear' | 'yearsBetweenCounts'> {
  /** Both are left out for a new variant. */
  readonly id?: string | undefined;
  readonly version?: string | undefined;
  /** Their names. Blank ones are ignored. */
  readonly sides: readonly string[];
}

const SAVE = 'save-own-variant';

export function ownVariantVersion({ id, ...definition }: Variant): string {
  return versionOf(definition);
}

/** A new variant goes last in `ownVariants`. */
export function saveOwnVariant(tournament: Tournament, input: OwnVariantEdit): Outcome {
  const before = tournament.ownVariants.find(({ id }) => id === input.id);
  if (input.id && !before) {
    return refuse('unknown-variant', 'id', say('This variant has been removed. Save it as a new one.'));
  }
  const variant = variantFrom(tournament, input, before);
  const fault = firstRefusal(ownVariantFaults(variant));
  if (fault) return fault;
  const isSame = (other: Variant): boolean => ownVariantVersion(other) === ownVariantVersion(variant);
  if ((before ? [before] : tournament.ownVariants).some(isSame)) return unchanged(SAVE, tournament);
  if (before && input.version !== ownVariantVersion(before))
    return staleRefusal(say('the variant {name}', { name: before.name }));
  const ownVariants = before
    ? tournament.ownVariants.map((other) => (other === before ? variant : other))
    : [...tournament.ownVariants, variant];
  const refusal = nameRefusal(tournament, variant) ?? firstRefusal(listFaults(ownVariants, '', 'variants'));
  if (refusal) return refusal;
  const saved = { ...tournament, ownVariants };
  const kept = before ? withBoardsKept(tournament, saved, before, variant) : accept(saved);
  if (!kept.ok) return kept;
  const sides = allOf(variant.sides.map(({ name }) => name));
  const values = { variant: variant.name, sides, centres: variant.centreTotal };
  const summary = before
    ? say('Changed the variant {variant}: {sides}, on {centres} centres', values)
    : say('Added the variant {variant}: {sides}, on {centres} centres', values);
  return changed(SAVE, summary, kept.value, [...kept.warnings, ...minorityWarnings(variant)]);
}

export function removeOwnVariant(tournament: Tournament, { id }: { readonly id: string }): Outcome {
  const variant = tournament.ownVariants.find((own) => own.id === id);
  if (!variant) return unchanged('remove-own-variant', tournament);
  if (tournament.variant === id) {
    return refuse(
      'variant-in-use',
      'id',
      say('{variant} is the tournament’s variant. Choose another first.', { variant: variant.name }),
    );
  }
  const user = allBoards(tournament).find(({ board }) => board.variant === id);
  if (user) {
    return refuse(
      'variant-in-use',
      'id',
      say('Board {board} plays {variant}. Remove that board first.', {
        board: boardCalled(user.board.name),
        variant: variant.name,
      }),
    );
  }
  const ownVariants = tournament.ownVariants.filter((own) => own !== variant);
  return changed('remove-own-variant', say('Removed the variant {variant}', { variant: variant.name }), {
    ...tournament,
    ownVariants,
  });
}

function variantFrom(tournament: Tournament, input: OwnVariantEdit, before: Variant | undefined): Variant {
  const { centreTotal, winningCount, firstYear, yearsBetweenCounts } = input;
  const name = tidyText(input.name);
  const keepsCalendar = before?.firstYear === firstYear && before.yearsBetweenCounts === yearsBetweenCounts;
  return {
    id: before?.id ?? namedId(tournament, 'own', idFromName(name)),
    name,
    sides: sidesNamed(input.sides.map(tidyText).filter(Boolean), before?.sides ?? []),
    centreTotal,
    winningCount,
    firstYear,
    firstCountYear: keepsCalendar ? before.firstCountYear : firstYear + yearsBetweenCounts - 1,
    yearsBetweenCounts,
  };
}

function nameRefusal(tournament: Tournament, { id, name }: Variant): Refusal | null {
  const twin = variantsOf(tournament).find(
    (other) => other.id !== id && foldName(other.name) === foldName(name),
  );
  if (!twin) return null;
  return refuse(
    'name-taken',
    'name',
    say('There is already a variant called {name}. Choose another name.', { name: named(twin.name) }),
  );
}

/** Settings are changed to fit an edited variant. Boards are not: each must stay possible, and end as it did. */
function withBoardsKept(
  tournament: Tournament,
  saved: Tournament,
  former: Variant,
  variant: Variant,
): Checked<Tournament> {
  const fitted = saved.variant === variant.id ? fittedToVariant(saved, former) : accept(saved);
  const checked = checkTournament(fitted.value);
  const remedy = say('To play it this way, save it as a new variant.');
  if (!checked.ok) {
    return refuse(
      'boards-do-not-fit',
      '',
      sentences(say('A board would no longer fit.'), checked.problem.message, remedy),
    );
  }
  const altered = allBoards(tournament).find(
    ({ board }) =>
      board.variant === variant.id &&
      endingOf(board.result, former)?.type !== endingOf(board.result, variant)?.type,
  );
  if (altered) {
    const message = sentences(
      say('That winning count would change how board {board} ends.', {
        board: boardCalled(altered.board.name),
      }),
      remedy,
    );
    return refuse('boards-do-not-fit', 'winningCount', message);
  }
  const suited = withSuitableSystems(tournament, fitted.value);
  return accept(suited.value, [...fitted.warnings, ...suited.warnings]);
}

function minorityWarnings({ winningCount, centreTotal }: Variant): Problem[] {
  if (winningCount === null || winningCount * 2 > centreTotal) return [];
  const message = say(
    'Two sides could both reach {winningCount} of {centreTotal} centres. If they do, the larger wins, and with a tie the game continues.',
    { winningCount, centreTotal },
  );
  return [problem('no-majority', 'winningCount', message)];
}
