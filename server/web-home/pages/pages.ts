import { asEvent, type Holding, readHolding } from '../../../db/holdings.ts';
import { type HomePairing, heldElsewhere, type LaptopPairing } from '../../../db/pairings.ts';
import { accept } from '../../../diplomacy/problem.ts';
import { type Difference, differences } from '../../../tournament/compared-versions.ts';
import { versionOf } from '../../../tournament/version.ts';
import { type Message, say, type Words } from '../../../words/message.ts';
import { settingsPage, settingsTabs } from '../../director/settings-tabs.ts';
import { pageRoutes } from '../../http/page-routes.ts';
import { json } from '../../http/reply.ts';
import { get, type Route } from '../../http/route.ts';
import type { DirectorVisit } from '../../http/visit.ts';
import type { Tabs } from '../../presenters/tabs.ts';
import type { Page } from '../../rendering/page.ts';
import type { Choice } from '../../rendering/tags.ts';
import { template } from '../../rendering/template.ts';
import { readOffer } from '../home/choices.ts';
import { ageInWords, copyAsOf, homeBanner } from '../status.ts';
import { CODE_ACTIONS, HOME_ACTIONS, LAPTOP_ACTIONS, VERSION_ACTIONS } from './actions.ts';
import type { Handover } from './handover.ts';
import { handoverOf } from './handover.ts';

export interface Comparison {
  readonly firstTitle: Words;
  readonly secondTitle: Words;
  readonly differences: readonly Difference[];
}

export interface LinkForm {
  readonly home: string;
}

export interface WebHomeData extends Tabs, LinkForm {
  readonly laptop:
    | (Pick<LaptopPairing, 'onPaper'> & {
        readonly isLinked: boolean;
        readonly isTroubled: boolean;
      })
    | null;
  readonly atHome:
    | (Pick<HomePairing, 'holder' | 'term'> & { readonly age: Message | null; readonly hasSecrets: boolean })
    | null;
  readonly slug: string;
  readonly mayLink: boolean;
  readonly mayLend: boolean;
  readonly isHeld: boolean;
  readonly offer:
    | (Comparison & { readonly mark: string; readonly term: number; readonly isWaiting: boolean })
    | null;
  readonly versions: readonly (Comparison & { readonly slug: string; readonly version: string })[];
  /** The event, if this is another version of it. */
  readonly of: string | null;
  readonly removals: readonly Choice[];
  readonly handover: Handover;
}

const WEB_HOME = template<WebHomeData>('director/web-home');
const WEB_HOMES = template<LinkForm>('director/web-homes');

const REMOVALS = [
  { value: 'keep', label: say('Keep the copy at the web home, where it can still be read') },
  { value: 'remove', label: say('Remove the copy from the web home') },
];

export const WEB_HOME_ROUTES: readonly Route[] = [
  ...pageRoutes({
    path: '/director/web-home',
    access: 'director',
    page: () => ({ title: say('Web home'), body: WEB_HOMES({ home: '' }) }),
    actions: CODE_ACTIONS,
  }),
  ...pageRoutes({
    path: '/director/t/:slug/web-home',
    access: 'director',
    whenLent: 'allowed',
    page,
    actions: { ...CODE_ACTIONS, ...LAPTOP_ACTIONS, ...HOME_ACTIONS, ...VERSION_ACTIONS },
  }),
  get('director', '/director/t/:slug/web-home/status', (visit) => {
    const banner = homeBanner(visit);
    return json({ text: banner && visit.language.text(banner.words), isWell: banner?.isWell ?? true });
  }),
];

async function page(visit: DirectorVisit): Promise<Page> {
  const { tournament, pairing, services } = visit;
  const laptop = pairing?.side === 'laptop' ? pairing : null;
  const atHome = pairing?.side === 'home' ? pairing : null;
  const trouble = services.uplinks.of(tournament.slug)?.trouble;
  const isRevoked = trouble?.code === 'unknown-secret';
  const isLinked = laptop?.state === 'holding' && !isRevoked;
  const asOf = copyAsOf(visit);
  const body = WEB_HOME({
    tabs: settingsTabs(tournament, 'web-home'),
    home: laptop?.home ?? '',
    laptop: laptop && {
      isLinked,
      onPaper: laptop.onPaper,
      isTroubled: Boolean(trouble),
    },
    atHome: atHome && {
      holder: atHome.holder,
      term: atHome.term,
      age: asOf === null ? null : ageInWords(services.now() - asOf),
      hasSecrets: atHome.holder !== 'home' || atHome.former.length > 0,
    },
    slug: tournament.slug,
    mayLink: !pairing || laptop?.state === 'elsewhere' || isRevoked,
    mayLend: !pairing || atHome?.holder === 'home',
    isHeld: heldElsewhere(pairing) === null,
    of: pairing?.side === 'version' ? pairing.of : null,
    removals: REMOVALS,
    handover: await handoverOf(visit),
    ...(await comparisons(visit)),
  });
  return { ...settingsPage(body), live: true };
}

async function comparisons(visit: DirectorVisit): Promise<Pick<WebHomeData, 'offer' | 'versions'>> {
  const { tournament, pairing } = visit;
  const { store } = visit.services;
  const offered = pairing?.side === 'home' && pairing.offer ? { ...pairing.offer, term: pairing.term } : null;
  const none = { offer: null, versions: [] };
  if (!offered && visit.versions.length === 0) return none;
  const read = await store.queue.transact(async (transaction) => {
    const event = await readHolding(store, transaction, tournament.slug);
    const compared = (other: Holding, secondTitle: Words): Comparison => ({
      firstTitle: say('The event now'),
      secondTitle,
      differences: event ? differences(event, other) : [],
    });
    const theirs = await readOffer(store, transaction, tournament.slug);
    const versions: WebHomeData['versions'][number][] = [];
    for (const slug of visit.versions) {
      const other = await readHolding(store, transaction, slug);
      const comparison =
        other &&
        compared(asEvent(other, await store.pairings.readIn(transaction, slug)), other.tournament.name);
      if (comparison) versions.push({ ...comparison, slug, version: versionOf(comparison.differences) });
    }
    const offer =
      offered && theirs.ok
        ? {
            ...compared(theirs.value, say('The laptop’s version')),
            ...offered,
            isWaiting: offered.secretHash !== null,
          }
        : null;
    return accept({ offer, versions });
  });
  return read.ok ? read.value : none;
}
