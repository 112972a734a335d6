// Empties the outbox. Nothing waits for it, and it sends one message at a time in each lane.

import type { Lane, OutboxEntry } from '../../db/outbox.ts';
import type { Outdated } from '../../tournament/messages/outgoing.ts';
import { isTest } from '../../tournament/messages/outgoing.ts';
import type { Message } from '../../words/message.ts';
import { say } from '../../words/message.ts';
import { homeOnPaper } from '../presenters/addresses.ts';
import type { Services } from '../services.ts';
import type { Composed } from './composing.ts';
import { compose } from './composing.ts';
import type { Delivery } from './delivery.ts';
import { backOffMs } from './lanes.ts';
import { sendMail } from './smtp.ts';
import { NO_ACCOUNT } from './state.ts';
import { postMessage } from './webhook.ts';

const POSTS_PER_MINUTE = 25;
/** Of one message that its server keeps putting off: about two hours. */
const MOST_TRIES = 18;

const NO_WEBHOOK = say('There is no webhook. Give one under Mail and Discord.');
const HOME_AWAY = say('Mail waits until the web home can be reached, since players stop their mail there.');

export interface Courier {
  /** Starts whichever lanes have something due. */
  look(): Promise<void>;
  /** A message that is cut short stays in the outbox. */
  stop(): Promise<void>;
}

interface Errand {
  readonly services: Services;
  readonly lane: Lane;
  readonly stopping: AbortSignal;
}

export function startCourier(services: Services): Courier {
  const { store, lanes, faults, now } = services;
  const stopping = new AbortController();
  return {
    async look(): Promise<void> {
      for (const lane of await store.outbox.lanesDue(now())) {
        const state = lanes.of(lane);
        if (state.work || state.pausedUntil > now()) continue;
        state.work = emptyLane({ services, lane, stopping: stopping.signal })
          .catch((error: unknown) => {
            faults.record(error, { doing: 'Sending a message' });
            block(services, lane, say('Topboard met a fault while sending. Its log says more.'));
          })
          .finally(() => {
            state.work = null;
          });
      }
    },
    stop(): Promise<void> {
      stopping.abort();
      return lanes.finished();
    },
  };
}

async function emptyLane(errand: Errand): Promise<void> {
  const { services, lane, stopping } = errand;
  const { store, lanes, broadcast, now } = services;
  while (!stopping.aborted && lanes.of(lane).pausedUntil <= now()) {
    const entry = await store.outbox.next(lane, now());
    if (!entry) return;
    const composed = await compose(services, lane.slug, entry);
    if ('outdated' in composed)
      await store.outbox.note(entry.id, { state: 'dropped', reason: composed.outdated });
    else {
      const delivery = await deliver(errand, entry, composed);
      if (!delivery || (stopping.aborted && delivery.type !== 'sent')) return;
      await settle(errand, entry, delivery, 'gist' in composed ? composed.gist : null);
    }
    broadcast.announce(lane.slug, []);
  }
}

/** Null if it must wait for the next minute. */
async function deliver(
  errand: Errand,
  entry: OutboxEntry,
  composed: Exclude<Composed, Outdated>,
): Promise<Delivery | null> {
  const { services, lane } = errand;
  const { store, lanes, now } = services;
  if ('unsendable' in composed) return { type: 'refused', reason: composed.unsendable };
  if ('mail' in composed) {
    const { account } = await store.credentials.read();
    if (!account) return { type: 'blocked', reason: NO_ACCOUNT };
    if (!isTest(entry.outgoing) && (await isHomeAway(services, lane.slug)))
      return { type: 'blocked', reason: HOME_AWAY, waitMs: backOffMs(0) };
    if (!lanes.takeTurn(lane, account.perMinute, now())) return null;
    return inTime(errand, (signal) => sendMail(account, composed.mail, signal));
  }
  const webhook = await store.credentials.webhookOf(lane.slug);
  if (!webhook) return { type: 'blocked', reason: NO_WEBHOOK };
  const { gist, posts } = composed;
  for (let part = gist === entry.gist ? entry.partsSent : 0; part < posts.length; part++) {
    if (!lanes.takeTurn(lane, POSTS_PER_MINUTE, now())) return null;
    const delivery = await inTime(errand, (signal) => postMessage(webhook, posts[part] ?? '', signal));
    if (delivery.type !== 'sent') return delivery;
    await store.outbox.note(entry.id, { gist, partsSent: part + 1 });
  }
  return { type: 'sent' };
}

async function isHomeAway({ store, uplinks }: Services, slug: string): Promise<boolean> {
  const uplink = uplinks.of(slug);
  return homeOnPaper(await store.pairings.read(slug)) !== null && !(uplink?.hasSent && !uplink.trouble);
}

async function inTime(
  { services, stopping }: Errand,
  send: (signal: AbortSignal) => Promise<Delivery>,
): Promise<Delivery> {
  const patience = new AbortController();
  const giveUp = (): void => patience.abort();
  const timer = setTimeout(giveUp, stopping.aborted ? 0 : services.sendingPatienceMs);
  stopping.addEventListener('abort', giveUp);
  try {
    return await send(patience.signal);
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener('abort', giveUp);
  }
}

async function settle(
  { services, lane }: Errand,
  entry: OutboxEntry,
  delivery: Delivery,
  gist: string | null,
): Promise<void> {
  const { store, lanes, now } = services;
  const tries = entry.tries + 1;
  if (delivery.type === 'blocked') block(services, lane, delivery.reason, delivery.waitMs);
  else Object.assign(lanes.of(lane), { failures: 0, trouble: null });
  if (delivery.type === 'sent')
    return store.outbox.note(entry.id, { state: 'sent', gist, tries, reason: null });
  const { reason } = delivery;
  // A test is there to give an answer, so it is tried once.
  const isGivenUp =
    delivery.type === 'refused' ||
    isTest(entry.outgoing) ||
    (delivery.type === 'deferred' && tries >= MOST_TRIES);
  if (isGivenUp) return store.outbox.note(entry.id, { state: 'failed', tries, reason });
  await store.outbox.note(entry.id, {
    tries,
    reason,
    dueAt: now() + (delivery.type === 'deferred' ? backOffMs(tries) : 0),
  });
}

function block({ lanes, now }: Services, lane: Lane, trouble: Message, waitMs?: number): void {
  const state = lanes.of(lane);
  Object.assign(state, {
    trouble,
    failures: state.failures + 1,
    pausedUntil: now() + (waitMs ?? backOffMs(state.failures)),
  });
}
