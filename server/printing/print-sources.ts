import { journalSubject } from '../../db/journal.ts';
import { formatCode, type LinkKind } from '../../db/links.ts';
import type { Store } from '../../db/store.ts';
import type { PrintedLink, Sources } from '../../print/document.ts';
import { publicClock } from '../../tournament/clock/clock.ts';
import type { View } from '../../tournament/views/view.ts';
import { gamesInPlay } from '../games/in-play.ts';
import { linkPath } from '../http/paths.ts';
import { readWifi } from '../laptop/room-wifi.ts';

export type PrintedAddresses = Pick<Sources, 'address' | 'hallAddress'>;

/** For the command, which has no room to keep waiting while it fits the logo. */
export async function printSources(
  store: Store,
  view: View,
  address: string | null,
  hallAddress: string | null = null,
): Promise<Sources> {
  const stored = await storedSources(store, view, { address, hallAddress });
  if (stored.logo === null) return stored;
  const { fitLogo } = await import('../../print/logo.ts');
  return { ...stored, logo: fitLogo(stored.logo)?.paper ?? null };
}

/** With the logo as it is stored. Private links and recorded games go only onto the director's paper. */
export async function storedSources(
  store: Store,
  view: View,
  { address, hallAddress }: PrintedAddresses,
): Promise<Sources> {
  const { slug } = view.tournament;
  const links = view.isDirector ? await store.links.of(slug) : [];
  const linksOf = (kind: LinkKind): Map<string, PrintedLink> =>
    new Map(
      links
        .filter((link) => link.kind === kind)
        .map((link) => [link.holder, { url: `${address}${linkPath(link)}`, code: formatCode(link.code) }]),
    );
  return {
    view: { ...view },
    address,
    hallAddress,
    wifi: view.isDirector ? await readWifi(store) : null,
    playerLinks: linksOf('player'),
    tableLinks: linksOf('table'),
    games: view.isDirector ? await gamesInPlay(store, slug) : new Map(),
    clocks: ((await store.clocks.read(journalSubject(slug, 'clocks'))) ?? []).map((clock) =>
      publicClock(clock, 0),
    ),
    logo: (await store.logos.read(journalSubject(slug, 'logo')))?.[0] ?? null,
  };
}
