import type { Variant } from '../../diplomacy/variant.ts';
import { variantOf, variantsOf } from '../../tournament/lookup.ts';
import { ownVariantVersion, removeOwnVariant, saveOwnVariant } from '../../tournament/setup/own-variants.ts';
import { systemsFor } from '../../tournament/setup/suitable-systems.ts';
import { setVariant } from '../../tournament/setup/variant.ts';
import { say } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { Page } from '../rendering/page.ts';
import { settingsPage } from './settings.ts';

export const VARIANT_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/variants',
  access: 'director',
  page,
  actions: {
    choose: command((tournament, form) => setVariant(tournament, { variant: form.raw('variant') })),
    save: command((tournament, form) =>
      saveOwnVariant(tournament, {
        ...form.edited(),
        name: form.text('name'),
        sides: form.raw('sides').split(/\r?\n/),
        centreTotal: form.number('centreTotal'),
        winningCount: form.optionalNumber('winningCount'),
        firstYear: form.number('firstYear'),
        yearsBetweenCounts: form.optionalNumber('yearsBetweenCounts') ?? 1,
      }),
    ),
    remove: command((tournament, form) => removeOwnVariant(tournament, { id: form.raw('id') })),
  },
});

function describeVariant({
  sides,
  centreTotal,
  winningCount,
  firstYear,
  confirmedWin,
  rotation,
}: Variant): string {
  if (rotation) return say('Fewer than seven players, who move from country to country');
  const win =
    winningCount === null
      ? confirmedWin
        ? say('you confirm a win')
        : say('won only by concession')
      : say('{winningCount} to win', { winningCount });
  return say(
    '{sides, plural, one {# side} other {# sides}}, {centreTotal} centres, {win}, from {firstYear}',
    { sides: sides.length, centreTotal, win, firstYear },
  );
}

function page({ tournament, query }: DirectorVisit): Page {
  const edited = tournament.ownVariants.find(({ id }) => id === query.raw('edit'));
  return settingsPage('variants', 'director/variants', {
    variants: variantsOf(tournament).map((variant) => ({
      value: variant.id,
      label: variant.name,
      hint: describeVariant(variant),
    })),
    variant: tournament.variant,
    withheld: systemsFor(tournament, variantOf(tournament)).withheld,
    own: tournament.ownVariants,
    edited,
    sides: edited?.sides.map(({ name }) => name).join('\n'),
    version: edited && ownVariantVersion(edited),
  });
}
