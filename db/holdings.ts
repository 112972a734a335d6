// Everything of one tournament that passes between a laptop and its web home, read and stored in one piece.

import { accept, type Checked, refuse } from '../diplomacy/problem.ts';
import type { Archive } from '../tournament/archive.ts';
import { differences } from '../tournament/compared-versions.ts';
import { LOCKED } from '../tournament/locking.ts';
import { findPlayer } from '../tournament/lookup.ts';
import { freeSlug } from '../tournament/setup/create.ts';
import type { Tournament } from '../tournament/tournament.ts';
import { LIMITS } from '../tournament/validity/faults.ts';
import { versionOf } from '../tournament/version.ts';
import { say } from '../words/message.ts';
import { followErasures } from './erasure.ts';
import { recordedBoards } from './games.ts';
import { journalSubject } from './journal.ts';
import { type HeldLink, Links, newSecrets } from './links.ts';
import type { Author } from './log.ts';
import { mergeMailStops, readMailStops } from './mail-stops.ts';
import { Motions, type StoredMotion } from './motions.ts';
import type { Pairing } from './pairings.ts';
import type { Store } from './store.ts';
import { GONE } from './tournaments.ts';
import type { Transaction } from './transaction-queue.ts';

export interface Holding extends Archive {
  readonly links: readonly HeldLink[];
  readonly motions: readonly StoredMotion[];
}

export async function readHolding(
  store: Store,
  transaction: Transaction,
  slug: string,
): Promise<Holding | null> {
  const { database } = transaction;
  const tournament = await store.tournaments.ledger.readIn(transaction, slug);
  if (!tournament) return null;
  const games: Record<string, Archive['games'][string]> = {};
  for (const board of await recordedBoards(database, slug))
    games[board] = (await store.games.readIn(transaction, journalSubject(slug, 'games', board))) ?? [];
  return {
    tournament,
    games,
    clocks: (await store.clocks.readIn(transaction, journalSubject(slug, 'clocks'))) ?? [],
    screens: (await store.screens.readIn(transaction, journalSubject(slug, 'screens'))) ?? [],
    logo: (await store.logos.readIn(transaction, journalSubject(slug, 'logo')))?.[0] ?? null,
    mailStops: await readMailStops(database, slug),
    links: await new Links(database).held(slug),
    motions: await new Motions(database).of(slug),
  };
}

/** In place of whatever is at its slug, whoever holds that. */
export async function storeHolding(
  store: Store,
  transaction: Transaction,
  author: Author,
  { tournament, games, clocks, screens, logo, mailStops, links, motions }: Holding,
): Promise<Checked<null>> {
  const { database } = transaction;
  const { slug } = tournament;
  const { ledger } = store.tournaments;
  const before = await ledger.readIn(transaction, slug);
  const own = withOwnPeople(tournament, before);
  const boards = new Set([...(await recordedBoards(database, slug)), ...Object.keys(games)]);
  const writes = [
    () => ledger.copyIn(transaction, slug, author, own),
    () => store.clocks.copyIn(transaction, journalSubject(slug, 'clocks'), author, clocks),
    () => store.screens.copyIn(transaction, journalSubject(slug, 'screens'), author, screens),
    () => store.logos.copyIn(transaction, journalSubject(slug, 'logo'), author, logo === null ? [] : [logo]),
    ...[...boards].map(
      (board) => () =>
        store.games.copyIn(transaction, journalSubject(slug, 'games', board), author, games[board] ?? []),
    ),
  ];
  for (const write of writes) {
    const written = await write();
    if (!written.ok) return written;
  }
  await new Motions(database).replace(slug, motions);
  await mergeMailStops(database, slug, mailStops);
  if (before) await followErasures(store, transaction, author, before, own);
  return (await new Links(database).replace(slug, links))
    ? accept(null)
    : refuse(
        'link-taken',
        '',
        say('Another tournament there has the same private links. Delete that one first.'),
      );
}

/** People and leagues stay behind, and one installation's ids would name strangers in another. */
function withOwnPeople(tournament: Tournament, before: Tournament | null): Tournament {
  if (tournament === before) return tournament;
  const players = tournament.players.map((player) => {
    const known = before && findPlayer(before, player.id);
    return { ...player, person: known?.name === player.name ? known.person : null };
  });
  return { ...tournament, players };
}

/** As a tournament of its own, at `slug` or else a free one. Its links are new, so that badges cannot write into it. */
export async function keepApart(
  store: Store,
  transaction: Transaction,
  author: Author,
  holding: Holding,
  slug?: string,
): Promise<Checked<string>> {
  const { tournament, links } = holding;
  const taken = await transaction.database.selectFrom('tournament').select('tournament').execute();
  const apart = slug ?? freeSlug(tournament.slug, [tournament.slug, ...taken.map((row) => row.tournament)]);
  const number = ` (${/\d+$/.exec(apart)?.[0] ?? 2})`;
  const name = tournament.name.slice(0, LIMITS.nameLength - number.length) + number;
  const stored = await storeHolding(store, transaction, author, {
    ...holding,
    tournament: { ...tournament, slug: apart, name },
    links: links.map((link) => ({ ...link, ...newSecrets() })),
  });
  if (!stored.ok) return stored;
  await store.pairings.writeIn(transaction, apart, {
    side: 'version',
    of: tournament.slug,
    name: tournament.name,
    links,
  });
  return accept(apart);
}

/** A version with the address, name and links that it had before it was kept apart. */
export function asEvent(version: Holding, pairing: Pairing | undefined): Holding {
  if (pairing?.side !== 'version') return version;
  const linkOf = (link: HeldLink): HeldLink =>
    pairing.links.find(({ kind, holder }) => kind === link.kind && holder === link.holder) ?? {
      ...link,
      ...newSecrets(),
    };
  return {
    ...version,
    tournament: { ...version.tournament, slug: pairing.of, name: pairing.name },
    links: version.links.map(linkOf),
  };
}

/** The two trade places, so the event keeps its address and nothing is lost. */
export function makeVersionTheEvent(
  store: Store,
  author: Author,
  slug: string,
  seen: string,
): Promise<Checked<string>> {
  return store.queue.transact(async (transaction) => {
    const pairing = await store.pairings.readIn(transaction, slug);
    const version = await readHolding(store, transaction, slug);
    const event = pairing?.side === 'version' ? await readHolding(store, transaction, pairing.of) : null;
    if (pairing?.side !== 'version' || !version || !event) return GONE;
    const allowed = await store.pairings.mayWrite(transaction, pairing.of);
    if (!allowed.ok) return allowed;
    if (event.tournament.locked) return LOCKED;
    if (seen !== versionOf(differences(event, asEvent(version, pairing))))
      return refuse(
        'stale',
        '',
        say('Something has changed since you opened this page. Read it again first.'),
      );
    const stored = await storeHolding(store, transaction, author, asEvent(version, pairing));
    return stored.ok ? keepApart(store, transaction, author, event, slug) : stored;
  });
}
