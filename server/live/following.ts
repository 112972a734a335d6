import { parseSubject } from '../../db/journal.ts';
import type { Receipt } from '../../db/ledger.ts';
import { WRITING_ORDERS } from '../games/recorder.ts';
import type { Services } from '../services.ts';

/** Ties the page cache and the open pages to the store, so that no way of writing can forget to tell them. */
export function followChanges({ store, pages, broadcast, votes, faults }: Services): void {
  const changed = ({ subject }: Receipt): void => {
    pages.clear();
    broadcast.announce(parseSubject(subject).slug);
  };
  for (const ledger of [store.tournaments.ledger, store.clocks, store.screens, store.directory])
    ledger.onChange(changed);
  store.tournaments.ledger.onChange((_receipt, _before, after) => {
    votes.closeLapsed(after).catch((error: unknown) => faults.record(error, { doing: 'Closing a vote' }));
  });
  store.games.onChange((receipt) => {
    if (receipt.command !== WRITING_ORDERS) changed(receipt);
  });
  store.queue.onForget(() => {
    pages.clear();
    broadcast.announceEverything();
  });
}
