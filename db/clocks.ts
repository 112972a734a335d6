// The clocks and the calls of time that follow from them, written together.

import { isDeepStrictEqual } from 'node:util';
import type { Checked } from '../diplomacy/problem.ts';
import { accept, problem } from '../diplomacy/problem.ts';
import { callTime } from '../tournament/clock/call-time.ts';
import type { Clock } from '../tournament/clock/clock.ts';
import { followClocks, timeCallFor } from '../tournament/clock/follow-clocks.ts';
import { borrowedClocks } from '../tournament/clock/own-last-year.ts';
import { LOCKED } from '../tournament/locking.ts';
import { asSentence, say } from '../words/message.ts';
import { journalSubject } from './journal.ts';
import type { Decide, Receipt } from './ledger.ts';
import type { Author } from './log.ts';
import { appendToLog, findSubmission } from './log.ts';
import { digest } from './secrets.ts';
import type { Store } from './store.ts';
import { running } from './tournaments.ts';

export function writeClocks(
  store: Store,
  slug: string,
  author: Author,
  now: number,
  decide: Decide<readonly Clock[]>,
): Promise<Checked<Receipt>> {
  const subject = journalSubject(slug, 'clocks');
  return store.queue.transact(async (transaction) => {
    if ((await store.tournaments.ledger.readIn(transaction, slug))?.locked) return LOCKED;
    const before = (await store.clocks.readIn(transaction, subject)) ?? [];
    let after = before;
    const written = await store.clocks.writeIn(transaction, subject, author, async () => {
      const step = await decide(before, transaction);
      if (step.ok) after = step.value.value;
      return step;
    });
    if (!written.ok) return written;
    const following = running((tournament) => followClocks(tournament, { before, after, now }));
    const followed = await store.tournaments.ledger.writeIn(
      transaction,
      slug,
      { actor: author.actor },
      following,
    );
    if (!followed.ok) return followed;
    const told =
      followed.value.revision === null
        ? []
        : [problem('time-follows', '', asSentence(followed.value.summary))];
    return accept(written.value, [...written.warnings, ...told, ...followed.warnings]);
  });
}

/** Once for each time that a clock runs out. The log remembers it, so a restart does not repeat a call that was taken back. */
export function callTimeOnce(store: Store, slug: string, clock: Clock): Promise<Checked<unknown>> {
  const subject = journalSubject(slug, 'clocks');
  const actor = say('The clock');
  const submission = digest(JSON.stringify([slug, clock]));
  return store.queue.transact<unknown>(async (transaction) => {
    const clocks = (await store.clocks.readIn(transaction, subject)) ?? [];
    if (!clocks.includes(clock) || (await findSubmission(transaction.database, submission)))
      return accept(null);
    await appendToLog(transaction.database, {
      subject,
      actor,
      submission,
      command: 'clock-ran-out',
      summary: say('A clock ran out'),
      edits: [],
    });
    return store.tournaments.ledger.writeIn(
      transaction,
      slug,
      { actor },
      running((tournament) =>
        callTime(tournament, timeCallFor(clock, [...clocks, ...borrowedClocks(tournament, clocks)])),
      ),
    );
  });
}

/** Stores the clock that a board has been borrowing from its round. Once only, so that it can be removed. */
export function partClockOnce(store: Store, slug: string, clock: Clock): Promise<Checked<unknown>> {
  const subject = journalSubject(slug, 'clocks');
  const author = { actor: say('The clock'), submission: digest(JSON.stringify([slug, 'parts', clock])) };
  return store.queue.transact<unknown>(async (transaction) => {
    const tournament = await store.tournaments.ledger.readIn(transaction, slug);
    const clocks = (await store.clocks.readIn(transaction, subject)) ?? [];
    const isBorrowed =
      tournament &&
      !tournament.locked &&
      borrowedClocks(tournament, clocks).some((other) => isDeepStrictEqual(other, clock));
    if (!isBorrowed || (await findSubmission(transaction.database, author.submission))) return accept(null);
    return store.clocks.writeIn(transaction, subject, author, () =>
      accept({
        command: 'clock-parted',
        summary: say('A board with its own last year got its own clock'),
        value: [...clocks, clock],
      }),
    );
  });
}
