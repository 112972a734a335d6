// What the web home's director may decide. Each names the term in which it was decided, so a stale page does nothing.

import { type Holding, keepApart, readHolding, storeHolding } from '../../../db/holdings.ts';
import type { Author } from '../../../db/log.ts';
import type { HomePairing } from '../../../db/pairings.ts';
import type { Store } from '../../../db/store.ts';
import type { Transaction } from '../../../db/transaction-queue.ts';
import { accept, type Checked } from '../../../diplomacy/problem.ts';
import { say } from '../../../words/message.ts';
import type { Services } from '../../services.ts';
import { holdingFrom } from '../copies.ts';
import { cancelAwardVotes } from '../open-votes.ts';
import { NOT_NOW } from '../refusals.ts';
import { heldByHome, heldByNobody, withFormer } from './standing.ts';

type Decide = (pairing: HomePairing, transaction: Transaction) => Promise<Checked<HomePairing>>;

async function decide(
  services: Services,
  slug: string,
  term: number,
  choose: Decide,
): Promise<Checked<null>> {
  const { store, laptops, votes } = services;
  let isTaken = false;
  const isNewTerm = await store.queue.transact(async (transaction) => {
    const pairing = await store.pairings.readIn(transaction, slug);
    if (pairing?.side !== 'home' || pairing.term !== term) return NOT_NOW;
    const chosen = await choose(pairing, transaction);
    if (!chosen.ok) return chosen;
    isTaken = pairing.holder !== 'home' && chosen.value.holder === 'home';
    await store.pairings.writeIn(transaction, slug, chosen.value);
    return accept(chosen.value.term !== pairing.term);
  });
  if (!isNewTerm.ok) return isNewTerm;
  if (isNewTerm.value) {
    laptops.dismiss(slug);
    // Their ballots are on the laptop.
    await votes.cancelAll(slug);
    if (isTaken) await cancelAwardVotes(services, slug, { actor: say('The web home') });
  }
  return accept(null);
}

export function takeOver(services: Services, slug: string, term: number): Promise<Checked<null>> {
  return decide(services, slug, term, async (pairing) => accept(heldByHome(pairing, null)));
}

export function revokeSecrets(services: Services, slug: string, term: number): Promise<Checked<null>> {
  return decide(services, slug, term, async (pairing, { database }) => {
    // So that no restore brings them back.
    for (const { secretHash } of [pairing, ...pairing.former])
      if (secretHash) await database.replaceInto('revoked').values({ token_hash: secretHash }).execute();
    return accept(heldByNobody(pairing));
  });
}

export async function readOffer(
  store: Store,
  { database }: Pick<Transaction, 'database'>,
  slug: string,
): Promise<Checked<Holding>> {
  const row = await database
    .selectFrom('offered_copy')
    .select('parts')
    .where('tournament', '=', slug)
    .executeTakeFirst();
  return row ? holdingFrom(store, slug, JSON.parse(row.parts), null) : NOT_NOW;
}

interface Choice {
  readonly term: number;
  /** Of the offer that was shown. */
  readonly mark: string;
  readonly keep: 'ours' | 'theirs';
}

/** Whichever is not chosen becomes a separate tournament. */
export function chooseVersion(
  services: Services,
  slug: string,
  author: Author,
  { term, mark, keep }: Choice,
): Promise<Checked<null>> {
  const { store } = services;
  return decide(services, slug, term, async (pairing, transaction) => {
    const { offer } = pairing;
    const [ours, theirs] = [
      await readHolding(store, transaction, slug),
      await readOffer(store, transaction, slug),
    ];
    if (offer?.mark !== mark || !ours || !theirs.ok) return NOT_NOW;
    const apart = await keepApart(store, transaction, author, keep === 'ours' ? theirs.value : ours);
    if (!apart.ok) return apart;
    if (keep === 'ours')
      return accept({
        ...pairing,
        offer: null,
        former: withFormer(pairing, offer.secretHash, { hasOffered: true }),
      });
    const stored = await storeHolding(store, transaction, author, theirs.value);
    if (!stored.ok) return stored;
    const next = { ...heldByHome(pairing, null), offer: null };
    return accept(
      offer.secretHash
        ? { ...next, holder: 'laptop', secretHash: offer.secretHash, mark, asOf: offer.at }
        : next,
    );
  });
}
