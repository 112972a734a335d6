// What a code lets a laptop do: take one tournament, or add a new one.

import { hasBallots } from '../../../db/award-ballots.ts';
import { readHolding, storeHolding } from '../../../db/holdings.ts';
import { readMailing } from '../../../db/mailings.ts';
import { Outbox } from '../../../db/outbox.ts';
import { allowsPairing, spendPairingCode } from '../../../db/pairing-codes.ts';
import type { HomePairing } from '../../../db/pairings.ts';
import type { Transaction } from '../../../db/transaction-queue.ts';
import { accept, type Checked, refuse } from '../../../diplomacy/problem.ts';
import { say } from '../../../words/message.ts';
import type { Services } from '../../services.ts';
import { holdingFrom, partsOf } from '../copies.ts';
import type { Answered, Asked } from '../protocol.ts';
import { BAD_CODE } from '../refusals.ts';
import { lendingRefusal } from './codes.ts';
import { type Dialler, standingOf } from './standing.ts';

export const LAPTOP = { actor: say('The laptop') };

const VOTE_OPEN = refuse(
  'vote-open',
  '',
  say(
    'A vote is open at the web home, and its ballots cannot be handed over. Let it finish, or close it there.',
  ),
);

type Paired = Checked<Answered<'pair'>>;

export function pair(services: Services, dialler: Dialler, asked: Asked<'pair'>): Promise<Paired> {
  const { store, now } = services;
  const { slug, code } = dialler;
  return store.queue.transact<Answered<'pair'>>(async (transaction) => {
    const standing = standingOf(await store.pairings.readIn(transaction, slug), dialler);
    if (standing && !standing.former) return pairAgain(services, transaction, slug, standing.pairing);
    const allowed = await allowsPairing(transaction.database, code, now());
    if (!allowed) return BAD_CODE;
    if (allowed.tournament === null) return add(services, transaction, dialler, asked);
    if (allowed.tournament === slug) return lend(services, transaction, dialler);
    const message = say('That code is for the tournament “{right}”, and not for “{slug}”.', {
      right: allowed.tournament,
      slug,
    });
    return refuse('other-tournament', 'slug', message);
  });
}

/** The first answer never arrived. */
async function pairAgain(
  { store }: Services,
  transaction: Transaction,
  slug: string,
  { term, mark }: HomePairing,
): Promise<Paired> {
  const holding = mark === null ? await readHolding(store, transaction, slug) : null;
  return accept({ term, ...(holding && { parts: partsOf(holding) }) });
}

async function add(
  services: Services,
  transaction: Transaction,
  dialler: Dialler,
  { parts, mark }: Asked<'pair'>,
): Promise<Paired> {
  const { store } = services;
  const { slug } = dialler;
  if (await store.tournaments.ledger.readIn(transaction, slug))
    return refuse(
      'slug-taken',
      '',
      say(
        'The web home already has a tournament at “{slug}”. If it is this one, ask for a code to take it. If not, export this one under Files, open that file and keep both, which gives it another short name.',
        { slug },
      ),
    );
  if (!parts || !mark) return accept({ wantsCopy: true });
  const holding = holdingFrom(store, slug, parts, null);
  const stored = holding.ok ? await storeHolding(store, transaction, LAPTOP, holding.value) : holding;
  return stored.ok ? accept({ term: await seal(services, transaction, dialler, mark) }) : stored;
}

async function lend(services: Services, transaction: Transaction, dialler: Dialler): Promise<Paired> {
  const { store, votes } = services;
  const { slug } = dialler;
  const refusal = lendingRefusal(await store.pairings.readIn(transaction, slug));
  if (refusal) return refusal;
  const holding = await readHolding(store, transaction, slug);
  if (!holding) return BAD_CODE;
  if (votes.openIn(slug).length > 0 || (await hasBallots(transaction.database, slug))) return VOTE_OPEN;
  const { database } = transaction;
  const left = {
    dropped: (await new Outbox(database).list(slug, 'waiting')).length,
    usedMail: (await readMailing(database, slug)).usesMail,
  };
  return accept({ term: await seal(services, transaction, dialler, null), parts: partsOf(holding), left });
}

/** Begins the laptop's term. */
async function seal(
  { store, now }: Services,
  transaction: Transaction,
  { slug, secretHash, code }: Dialler,
  mark: string | null,
): Promise<number> {
  const before = await store.pairings.readIn(transaction, slug);
  const { term = 0, former = [], offer = null } = before?.side === 'home' ? before : {};
  await spendPairingCode(transaction.database, code, slug);
  await store.pairings.writeIn(transaction, slug, {
    side: 'home',
    term: term + 1,
    holder: 'laptop',
    secretHash,
    mark,
    asOf: now(),
    hallAddress: null,
    former,
    offer,
  });
  return term + 1;
}
