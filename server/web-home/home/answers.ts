// How the web home answers a laptop. Each answer checks again, in its own transaction, who the laptop is now.

import { readHolding, storeHolding } from '../../../db/holdings.ts';
import { forgetEarlierCopies } from '../../../db/log.ts';
import type { Transaction } from '../../../db/transaction-queue.ts';
import { accept, type Checked } from '../../../diplomacy/problem.ts';
import { differences } from '../../../tournament/compared-versions.ts';
import type { Services } from '../../services.ts';
import { holdingFrom, partsOf } from '../copies.ts';
import type { Answerers, Line } from '../line.ts';
import type { Answered, Asked } from '../protocol.ts';
import { OVERTAKEN, UNKNOWN_SECRET } from '../refusals.ts';
import { homeMail } from './mail.ts';
import { LAPTOP, pair } from './pairing.ts';
import { showCopy } from './showing.ts';
import { type Dialler, heldByHome, heldByNobody, type Standing, standingOf } from './standing.ts';

interface Call extends Standing {
  readonly services: Services;
  readonly transaction: Transaction;
  readonly dialler: Dialler;
  readonly line: Line;
}

export function answerersFor(services: Services, dialler: Dialler, line: Line): Answerers {
  const { store, laptops, now } = services;
  const { slug } = dialler;
  const known = <Answer>(answer: (call: Call) => Promise<Checked<Answer>>): Promise<Checked<Answer>> =>
    store.queue.transact(async (transaction) => {
      const standing = standingOf(await store.pairings.readIn(transaction, slug), dialler);
      return standing ? answer({ ...standing, services, transaction, dialler, line }) : UNKNOWN_SECRET;
    });
  return {
    pair: (asked) => pair(services, dialler, asked),
    hello: () =>
      known<Answered<'hello'>>(async ({ pairing: { term, mark }, former, hash }) =>
        accept(
          former
            ? { handedBack: former.handedBack }
            : { term, mark, isRival: hash === dialler.rivalHash, now: now() },
        ),
      ),
    async copy(copy) {
      const isHolder = await known(async (call) => (isNext(call, copy) ? accept(null) : OVERTAKEN));
      const seated = isHolder.ok ? await laptops.seat(slug, line) : isHolder;
      const stored = seated.ok ? await known((call) => takeCopy(call, copy)) : seated;
      if (!stored.ok || copy.handsBack) laptops.unseat(slug, line);
      return stored;
    },
    offer: (offered) => known((call) => takeOffer(call, offered)),
    leave: () =>
      known(async ({ transaction, pairing, former }) => {
        const others = pairing.former.filter((other) => other !== former);
        await store.pairings.writeIn(transaction, slug, { ...pairing, former: others });
        return accept({});
      }),
    async end({ removesCopy }) {
      const ended = await known(async ({ transaction, pairing, former }) => {
        if (former || !laptops.isHolder(slug, line)) return OVERTAKEN;
        // To be erased, it keeps its secret until it has gone, so that a cut leaves nothing half done.
        if (!removesCopy) await store.pairings.writeIn(transaction, slug, heldByNobody(pairing));
        return accept({});
      });
      if (ended.ok && removesCopy) await store.tournaments.erase(slug);
      if (ended.ok) laptops.unseat(slug, line);
      return ended;
    },
  };
}

function isNext({ pairing, former }: Standing, { term, base }: Asked<'copy'>): boolean {
  return !former && term === pairing.term && base === pairing.mark;
}

async function takeCopy(call: Call, copy: Asked<'copy'>): Promise<Checked<Answered<'copy'>>> {
  const { services, transaction, pairing, line } = call;
  const { store, laptops, now } = services;
  const { slug } = call.dialler;
  if (!isNext(call, copy) || !laptops.isHolder(slug, line)) return OVERTAKEN;
  const before = copy.isWhole ? null : await readHolding(store, transaction, slug);
  const holding = holdingFrom(store, slug, copy.parts, before);
  const stored = holding.ok ? await storeHolding(store, transaction, LAPTOP, holding.value) : holding;
  if (!stored.ok) return stored;
  await forgetEarlierCopies(transaction.database, slug);
  const { mark, hallAddress, handsBack } = copy;
  const current = { ...pairing, mark, hallAddress, asOf: now() };
  await store.pairings.writeIn(transaction, slug, handsBack ? heldByHome(current, mark) : current);
  transaction.afterCommit(() => showCopy(services, slug, copy));
  return accept(await homeMail(transaction.database, slug));
}

/** One offer waits at a time. The laptop keeps its own version in any case. */
async function takeOffer(
  { services: { store, now }, transaction, dialler, pairing, former, hash }: Call,
  { parts, mark }: Asked<'offer'>,
): Promise<Checked<Answered<'offer'>>> {
  const { slug, rivalHash } = dialler;
  const ours = await readHolding(store, transaction, slug);
  const theirs = holdingFrom(store, slug, parts, null);
  if (!theirs.ok) return theirs;
  // The director may have chosen this very rival since it said hello.
  if (!ours || (!former && (!rivalHash || hash === rivalHash))) return OVERTAKEN;
  const { offer } = pairing;
  const isWanted = former
    ? !offer && !former.hasOffered && former.handedBack !== mark && differences(ours, theirs.value).length > 0
    : !offer?.secretHash || (offer.secretHash === rivalHash && offer.mark !== mark);
  if (isWanted) {
    await transaction.database
      .replaceInto('offered_copy')
      .values({ tournament: slug, parts: JSON.stringify(parts) })
      .execute();
    await store.pairings.writeIn(transaction, slug, {
      ...pairing,
      former: pairing.former.map((other) => (other === former ? { ...other, hasOffered: true } : other)),
      offer: { at: now(), mark, secretHash: former ? null : rivalHash },
    });
  }
  return accept(former ? { parts: partsOf(ours) } : {});
}
