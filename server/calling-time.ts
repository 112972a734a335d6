import { clockedTournaments, journalSubject } from '../db/journal.ts';
import { digest } from '../db/secrets.ts';
import { callTime, type TimeCall } from '../tournament/clock/call-time.ts';
import type { Clock } from '../tournament/clock/clock.ts';
import { isTimeUp } from '../tournament/clock/reading.ts';
import type { Services } from './services.ts';

function timeCallFor({ scope }: Clock, clocks: readonly Clock[]): TimeCall {
  const except = clocks.flatMap((other) => ('board' in other.scope ? [other.scope.board] : []));
  return 'round' in scope ? { ...scope, except } : scope;
}

/** Calls time once for each clock that has run out, also if that happened while the laptop was shut. */
export function callTimeWhenDue({ store, broadcast, now }: Services): () => Promise<void> {
  const called = new WeakSet<Clock>();
  return async () => {
    for (const slug of await clockedTournaments(store.database)) {
      const clocks = (await store.clocks.read(journalSubject(slug, 'clocks'))) ?? [];
      for (const clock of clocks.filter((due) => !called.has(due) && isTimeUp(due, now()))) {
        // The log remembers the submission, so a restart does not repeat a call that was taken back.
        const author = { actor: 'The clock', submission: digest(JSON.stringify([slug, clock])) };
        await store.tournaments.run(slug, author, (tournament) =>
          callTime(tournament, timeCallFor(clock, clocks)),
        );
        called.add(clock);
        broadcast.announce(slug);
      }
    }
  };
}
