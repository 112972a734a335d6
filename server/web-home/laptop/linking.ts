// Linking a laptop to a web home with a code, from a page or from the command.

import { moveBallots } from '../../../db/award-ballots.ts';
import { type Holding, keepApart, readHolding, storeHolding } from '../../../db/holdings.ts';
import { parseCode } from '../../../db/links.ts';
import { readMailing } from '../../../db/mailings.ts';
import { latestMark, type Mark } from '../../../db/marks.ts';
import { heldElsewhere, type LaptopPairing } from '../../../db/pairings.ts';
import { digest, newToken } from '../../../db/secrets.ts';
import type { Store } from '../../../db/store.ts';
import type { Transaction } from '../../../db/transaction-queue.ts';
import { accept, type Checked, refuse } from '../../../diplomacy/problem.ts';
import { differences } from '../../../tournament/compared-versions.ts';
import { type Message, say, sentences } from '../../../words/message.ts';
import { holdingFrom, type Parts, partsOf } from '../copies.ts';
import { dial, parseHomeAddress } from '../dial.ts';
import { CUT, type Line } from '../line.ts';
import { BAD_CODE } from '../refusals.ts';

export interface LinkRequest {
  readonly slug: string;
  readonly address: string;
  readonly code: string;
}

const HOME = { actor: say('The web home') };

/** Cut short at any point, it can be asked again with the same code. */
export async function linkToHome(
  store: Store,
  { slug, address, code: typed }: LinkRequest,
): Promise<Checked<Message>> {
  const home = parseHomeAddress(address);
  if (!home.ok) return home;
  const code = parseCode(typed);
  const secret = digest(JSON.stringify([await installationOf(store), home.value, slug, code]));
  const before = await store.pairings.read(slug);
  if (code === '' || (before?.side === 'laptop' && before.secret === secret)) return BAD_CODE;
  const lent = before?.side === 'home' && before.holder === 'laptop' ? heldElsewhere(before) : null;
  if (lent) return refuse('held-elsewhere', '', lent);
  const line = await dial(home.value, { slug, secret, code }, () => {});
  if (!line.ok) return line;
  try {
    return await pair(store, line.value, slug, {
      side: 'laptop',
      home: home.value,
      secret,
      state: 'holding',
      onPaper: true,
    });
  } finally {
    line.value.close();
  }
}

/** With the code it makes the secret, so that only this installation can finish what it began. */
async function installationOf({ settings }: Store): Promise<string> {
  const id = (await settings.get('installation')) ?? newToken();
  await settings.set('installation', id);
  return id;
}

async function pair(
  store: Store,
  line: Line,
  slug: string,
  pairing: Omit<LaptopPairing, 'term'>,
): Promise<Checked<Message>> {
  let answer = await line.call('pair', {});
  if (answer.ok && 'wantsCopy' in answer.value) {
    const own = await store.queue.transact((transaction) => ownCopy(store, transaction, slug));
    if (!own.ok) return own;
    answer = await line.call('pair', own.value);
  }
  if (!answer.ok || 'wantsCopy' in answer.value) return answer.ok ? CUT : answer;
  const { term, parts, left } = answer.value;
  const { home } = pairing;
  return store.queue.transact(async (transaction) => {
    const apart = parts ? await adoptCopy(store, transaction, slug, parts) : accept(null);
    if (!apart.ok) return apart;
    await store.pairings.writeIn(transaction, slug, { ...pairing, term });
    return accept(
      sentences(
        parts
          ? say('This laptop has taken the tournament from {home}.', { home })
          : say('The tournament is now also at {home}.', { home }),
        apart.value && say('The version that was here is kept as “{slug}”.', { slug: apart.value }),
        left &&
          left.dropped > 0 &&
          say(
            '{count, plural, one {# message was} other {# messages were}} still waiting there, and will not be sent. Its outbox has the list.',
            { count: left.dropped },
          ),
        left?.usedMail &&
          !(await readMailing(transaction.database, slug)).usesMail &&
          say(
            'The web home sent this event’s mail, and this laptop does not yet. Set it up under Mail and Discord.',
          ),
      ),
    );
  });
}

async function ownCopy(
  store: Store,
  transaction: Transaction,
  slug: string,
): Promise<Checked<{ parts: Parts; mark: Mark }>> {
  const allowed = await store.pairings.mayWrite(transaction, slug);
  if (!allowed.ok) return allowed;
  const holding = await readHolding(store, transaction, slug);
  if (holding) return accept({ parts: partsOf(holding), mark: await latestMark(transaction.database, slug) });
  return refuse(
    'nothing-to-add',
    'code',
    say(
      'That code only adds a tournament, and there is no “{slug}” here. To take one, ask for a code made for it.',
      { slug },
    ),
  );
}

/** Puts the home's copy at its slug. Gives the slug at which this laptop's own was kept, if it had one that differs. */
export async function adoptCopy(
  store: Store,
  transaction: Transaction,
  slug: string,
  parts: Parts,
  isAtHome = false,
): Promise<Checked<string | null>> {
  const copy = holdingFrom(store, slug, parts, null);
  if (!copy.ok) return copy;
  const pairing = await store.pairings.readIn(transaction, slug);
  const isSpent = isAtHome || (pairing?.side === 'laptop' && pairing.state === 'elsewhere');
  const own: Holding | null = isSpent ? null : await readHolding(store, transaction, slug);
  const apart =
    own && differences(own, copy.value).length > 0
      ? await keepApart(store, transaction, HOME, own)
      : accept(null);
  if (!apart.ok) return apart;
  await moveBallots(transaction.database, slug, apart.value);
  const stored = await storeHolding(store, transaction, HOME, copy.value);
  return stored.ok ? apart : stored;
}
