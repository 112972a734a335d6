import { parseSubject } from '../../db/journal.ts';
import type { Ledger, Receipt } from '../../db/ledger.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { WRITING_ORDERS } from '../games/recorder.ts';
import type { Services } from '../services.ts';
import { isPublicTopic, type Topic } from './topics.ts';
import { touchedInClocks, touchedInGame, touchedInTournament } from './touched.ts';

/** Ties the page cache and the open pages to the store, so that no way of writing can forget to tell them. */
export function followChanges(services: Services): void {
  const { store, pages, broadcast, votes, faults } = services;
  const follow = <Value>(
    ledger: Ledger<Value>,
    touched: (whole: Tournament, before: Value, after: Value, receipt: Receipt) => Topic[],
  ): void =>
    ledger.onChange((receipt, before, after) => {
      const { slug } = parseSubject(receipt.subject);
      const whole = store.tournaments.ledger.loaded.get(slug);
      const topics = whole && before ? touched(whole, before, after, receipt) : ['room' as const];
      if (topics.some(isPublicTopic)) pages.clear();
      broadcast.announce(slug, topics);
    });
  follow(store.tournaments.ledger, (_, before, after) => touchedInTournament(before, after));
  follow(store.clocks, touchedInClocks);
  follow(store.screens, () => ['screens', 'shows']);
  follow(store.games, (whole, before, after, { command, subject }) => {
    const { board } = parseSubject(subject);
    return command === WRITING_ORDERS ? [`orders ${board}`] : touchedInGame(whole, board, before, after);
  });
  store.directory.onChange(() => pages.clear());
  store.tournaments.ledger.onChange((_receipt, _before, after) => {
    votes.closeLapsed(after).catch((error: unknown) => faults.record(error, { doing: 'Closing a vote' }));
  });
  store.queue.onForget(() => {
    pages.clear();
    broadcast.announceEverything();
  });
}

/** Of something about the laptop, which the director's pages of every tournament show. */
export function tellDirectors({ store, broadcast }: Services): void {
  for (const slug of store.tournaments.ledger.loaded.keys()) broadcast.announce(slug, []);
}
