import type { Variant } from '../../diplomacy/variant.ts';
import { variantOf, variantsOf } from '../../tournament/lookup.ts';
import { ownVariantVersion, removeOwnVariant, saveOwnVariant } from '../../tournament/setup/own-variants.ts';
import { systemsFor } from '../../tournament/setup/suitable-systems.ts';
import { setVariant } from '../../tournament/setup/variant.ts';
import { listOf, type Message, named, say } from '../../words/message.ts';
import { command } from '../http/actions.ts';
import { EDITED, field } from '../http/fields.ts';
import { pageRoutes } from '../http/page-routes.ts';
import type { Route } from '../http/route.ts';
import type { DirectorVisit } from '../http/visit.ts';
import type { Withheld } from '../presenters/choices.ts';
import type { Tabs } from '../presenters/tabs.ts';
import type { Page } from '../rendering/page.ts';
import type { Choice } from '../rendering/tags.ts';
import { template } from '../rendering/template.ts';
import { settingsPage, settingsTabs } from './settings-tabs.ts';

export interface VariantsData extends Tabs, Withheld {
  readonly variants: readonly Choice[];
  readonly variant: string;
  readonly own: readonly Variant[];
  readonly edited: Variant | null;
  readonly sides: string | null;
  readonly version: string | null;
}

const VARIANTS = template<VariantsData>('director/variants');

const OWN_VARIANT = {
  ...EDITED,
  name: field.text,
  sides: field.raw.transform((lines) => lines.split(/\r?\n/)),
  centreTotal: field.number,
  winningCount: field.optional(field.number),
  firstYear: field.number,
  yearsBetweenCounts: field.optional(field.number).transform((years) => years ?? 1),
};

export const VARIANT_ROUTES: readonly Route[] = pageRoutes({
  path: '/director/t/:slug/variants',
  access: 'director',
  page,
  actions: {
    choose: command({ variant: field.raw }, setVariant),
    save: command(OWN_VARIANT, saveOwnVariant),
    remove: command({ id: field.raw }, removeOwnVariant),
  },
});

function describeVariant({
  sides,
  centreTotal,
  winningCount,
  firstYear,
  confirmedWin,
  rotation,
}: Variant): Message {
  if (rotation) return say('Fewer than seven players, who move from country to country');
  const win =
    winningCount === null
      ? confirmedWin
        ? say('you confirm a win')
        : say('won only by concession')
      : say('{centres} to win', { centres: winningCount });
  return listOf([
    say('{count, plural, one {# side} other {# sides}}', { count: sides.length }),
    say('{count, plural, one {# centre} other {# centres}}', { count: centreTotal }),
    win,
    say('from {year}', { year: firstYear }),
  ]);
}

function page({ tournament, query }: DirectorVisit): Page {
  const edited = tournament.ownVariants.find(({ id }) => id === query.raw('edit'));
  return settingsPage(
    VARIANTS({
      tabs: settingsTabs(tournament, 'variants'),
      variants: variantsOf(tournament).map((variant) => ({
        value: variant.id,
        label: named(variant.name),
        hint: describeVariant(variant),
      })),
      variant: tournament.variant,
      withheld: systemsFor(tournament, variantOf(tournament)).withheld,
      own: tournament.ownVariants,
      edited: edited ?? null,
      sides: edited?.sides.map(({ name }) => name).join('\n') ?? null,
      version: edited ? ownVariantVersion(edited) : null,
    }),
  );
}
