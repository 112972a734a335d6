import { callTimeOnce, partClockOnce } from '../../db/clocks.ts';
import { clockedTournaments, journalSubject } from '../../db/journal.ts';
import { heldElsewhere } from '../../db/pairings.ts';
import type { Clock } from '../../tournament/clock/clock.ts';
import { partingClocks } from '../../tournament/clock/own-last-year.ts';
import { isTimeUp } from '../../tournament/clock/reading.ts';
import type { Services } from '../services.ts';

/** Calls time once for each clock that has run out, also if that happened while the laptop was shut. */
export function callTimeWhenDue({ store, pages, broadcast, now }: Services): () => Promise<void> {
  const called = new WeakSet<Clock>();
  return async () => {
    for (const slug of await clockedTournaments(store.database)) {
      if (heldElsewhere(await store.pairings.read(slug))) continue;
      const clocks = (await store.clocks.read(journalSubject(slug, 'clocks'))) ?? [];
      for (const clock of clocks.filter((due) => !called.has(due) && isTimeUp(due, now()))) {
        await callTimeOnce(store, slug, clock);
        called.add(clock);
        pages.clear();
        broadcast.announce(slug, ['room']);
      }
      const tournament = store.tournaments.ledger.loaded.get(slug);
      for (const clock of tournament ? partingClocks(tournament, clocks, now()) : [])
        await partClockOnce(store, slug, clock);
    }
  };
}
